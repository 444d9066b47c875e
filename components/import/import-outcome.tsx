import { type ReactNode, useState } from "react";
import { setPath } from "@/components/api/paths";
import { CaseList } from "@/components/cases/case-list";
import { LabelBadge } from "@/components/cases/label-badge";
import { CodePane, StateView } from "@/components/code/state-view";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Notice, Warnings } from "@/components/ui/notice";
import { describeImport } from "@/lib/importers/describe-import";
import type { ImportResult, SampleCase } from "@/lib/importers/import-cases";
import { Skips } from "./skips";

function Verdict({ label, suggestion }: SampleCase): ReactNode {
  if (label) return <LabelBadge label={label} />;
  return suggestion && <Badge>suggested {suggestion === "pass" ? "△ good" : "▽ bad"}</Badge>;
}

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
          {sample && sample.length < added && `\nHere are the first ${sample.length}.`}
        </Notice>
        <Warnings of={result.warnings} />
        <Skips of={result.skipped} />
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
