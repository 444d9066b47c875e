import { type ReactNode, useState } from "react";
import { setPath } from "@/components/api/paths";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { LabelBadge } from "@/components/cases/label-badge";
import { CodePane } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { UndoButton } from "@/components/label/undo-button";
import { LinkButton } from "@/components/ui/button";
import { Notice, Warnings } from "@/components/ui/notice";
import { FIELD, useShortcuts } from "@/components/ui/use-shortcuts";
import { describeChange, describeImport } from "@/lib/importers/describe-import";
import type { ImportResult, SampleCase } from "@/lib/importers/import-cases";
import { Skips } from "./skips";

const CHANGES_SHOWN = 200;

function Verdict({ label, suggestion }: SampleCase): ReactNode {
  return (label || suggestion) && <LabelBadge label={label ?? suggestion ?? null} suggested={!label} />;
}

function lineOf({ place, state }: SampleCase): number | undefined {
  return place.startsWith(`${state.path}:`) ? Number(place.split(":").at(-1)) : undefined;
}

function Sample({ sample }: Required<Pick<ImportResult, "sample">>): ReactNode {
  const [id, open] = useState<string>();
  const current = sample.find((each) => each.id === id) ?? sample[0];
  useShortcuts(steppingKeys(sample, current?.id, open));
  return (
    current && (
      <div className="flex min-h-64 flex-1 border-t">
        <div className="flex w-list shrink-0 flex-col border-r">
          <CaseList
            rows={sample}
            currentId={current.id}
            onOpen={open}
            aside={(row) => <Verdict {...row} />}
          />
        </div>
        <CodePane key={current.id}>
          {current.note && (
            <p className="border-b bg-raised px-4 py-2 whitespace-pre-line wrap-anywhere">
              <span className="font-medium">Note: </span>
              {current.note}
            </p>
          )}
          <StateView state={current.state} firstLine={lineOf(current)} />
        </CodePane>
      </div>
    )
  );
}

/** The Import button lost the focus while it was at work. Whoever has moved on to a field stays there. */
function focusOnArrival(link: HTMLElement | null): void {
  if (!document.activeElement?.matches(FIELD)) link?.focus();
}

export function ImportOutcome({
  result,
  onUndone,
}: {
  result: ImportResult;
  onUndone: () => void;
}): ReactNode {
  const { sample, set, added, unchanged, labelled, suggested, changes = [] } = result;
  return (
    <>
      <div className="flex max-h-1/2 flex-col gap-3 overflow-auto p-4">
        <Notice tone={sample ? "info" : "done"}>
          {describeImport(result)}
          {sample && sample.length < added && `\nHere are the first ${sample.length}.`}
        </Notice>
        <Warnings of={result.warnings} />
        {changes.length > 0 && (
          <ul aria-label="Changes to cases that are there" className="font-mono text-xs wrap-anywhere">
            {changes.slice(0, CHANGES_SHOWN).map((change) => (
              <li key={change.where + change.change}>{describeChange(change)}</li>
            ))}
            {changes.length > CHANGES_SHOWN && <li>… {changes.length} changes in all</li>}
          </ul>
        )}
        <Skips of={result.skipped} />
        {!sample && added + unchanged > 0 && (
          <div className="flex gap-2">
            <LinkButton ref={focusOnArrival} look="primary" href={setPath(set)}>
              Label them →
            </LinkButton>
            {added + labelled + suggested + changes.length > 0 && (
              <UndoButton set={set} onUndone={onUndone} />
            )}
          </div>
        )}
      </div>
      {sample && <Sample sample={sample} />}
    </>
  );
}
