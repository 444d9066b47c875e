import { type ReactNode, useState } from "react";
import { setPath } from "@/components/api/paths";
import { CaseList } from "@/components/cases/case-list";
import { LabelBadge } from "@/components/cases/label-badge";
import { CodePane, StateView } from "@/components/code/state-view";
import { LinkButton } from "@/components/ui/button";
import { Notice, Warnings } from "@/components/ui/notice";
import { describeImport, groupSkips } from "@/lib/importers/describe-import";
import type { ImportResult } from "@/lib/importers/import-cases";

const PLACES_SHOWN = 200;

function Sample({ sample }: Required<Pick<ImportResult, "sample">>): ReactNode {
  const [id, open] = useState<string>();
  const current = sample.find((each) => each.id === id) ?? sample[0];
  return (
    current && (
      <div className="flex min-h-64 flex-1 border-t">
        <div className="flex w-80 shrink-0 flex-col border-r">
          <CaseList
            rows={sample}
            currentId={current.id}
            onOpen={open}
            aside={({ label }) => label && <LabelBadge label={label} />}
          />
        </div>
        <CodePane key={current.id}>
          <StateView state={current.state} />
        </CodePane>
      </div>
    )
  );
}

export function ImportOutcome({ result }: { result: ImportResult }): ReactNode {
  const { sample, set, added, unchanged } = result;
  return (
    <>
      <div className="flex max-h-1/2 flex-col gap-3 overflow-auto p-4">
        <Notice tone={sample ? "info" : "done"}>
          {describeImport(result)}
          {sample && sample.length < added && ` Here are the first ${sample.length}.`}
        </Notice>
        <Warnings of={result.warnings} />
        {groupSkips(result.skipped).map(({ reason, places }) => (
          <details key={reason}>
            <summary>
              Skipped {places.length}: {reason}
            </summary>
            <p className="pl-4 font-mono text-xs whitespace-pre-line text-muted">
              {places.slice(0, PLACES_SHOWN).join("\n")}
              {places.length > PLACES_SHOWN && "\n…"}
            </p>
          </details>
        ))}
        {!sample && added + unchanged > 0 && (
          <div>
            <LinkButton look="primary" href={setPath(set)}>
              Label them →
            </LinkButton>
          </div>
        )}
      </div>
      {sample && <Sample sample={sample} />}
    </>
  );
}
