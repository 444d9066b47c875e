import type { ReactNode } from "react";
import { CodeLines } from "@/components/code/code-lines";
import { DiffView } from "@/components/code/diff-view";
import { Notice } from "@/components/ui/notice";
import type { VariantScore } from "@/lib/scoring/scored-subject";
import { CONTEXT_KINDS, CONTEXT_NAMES } from "@/lib/subjects/context";
import { describeTruncation } from "@/lib/subjects/fit-state";

interface Props {
  scored: VariantScore | undefined;
  /** Of the subject, for its colours. */
  path: string | undefined;
  passWhen: boolean;
}

/** What the judge read beside a subject under one wording, with the lines that it matched there. */
export function ContextView({ scored, path = "", passWhen }: Props): ReactNode {
  if (!scored?.context) return null;
  const { fields, cut } = scored.context;
  return (
    <>
      {cut && (
        <div className="px-4 py-2">
          <Notice tone="warn">With its context, {describeTruncation(cut)}.</Notice>
        </div>
      )}
      {Object.entries(fields).map(([field, text]) => {
        const kind = CONTEXT_KINDS.find((each) => each === field) ?? "diff";
        const marks = scored.matches.flatMap((match) =>
          match.field === field ? { ...match, isForPassing: match.side === passWhen } : [],
        );
        const lines = text
          .replace(/\n$/, "")
          .split("\n")
          .map((each, index) => ({ line: index + 1, gutter: "", text: each }));
        return (
          <section key={field} aria-label={`Context: ${kind}`} className="mt-2 border-t pb-1">
            <h3 className="bg-raised/70 px-4 py-1.5 text-xs text-muted">
              The judge also read {CONTEXT_NAMES[kind]}, as{" "}
              <code className="font-mono text-ink">`{field}`</code>
              {text === "" && (cut ? ": no room was left for it." : ": none was found.")}
            </h3>
            {text !== "" &&
              (kind === "diff" ? (
                <DiffView diff={text} marks={marks} />
              ) : (
                <CodeLines lines={lines} path={path} marks={marks} />
              ))}
          </section>
        );
      })}
    </>
  );
}
