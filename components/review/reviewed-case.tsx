import type { ReactNode } from "react";
import { CaseHeading } from "@/components/cases/case-heading";
import { ContextView } from "@/components/cases/context-view";
import { ScoreMark } from "@/components/cases/score-mark";
import { VariantName } from "@/components/cases/variant-name";
import { CodePane } from "@/components/code/code-pane";
import { StateView } from "@/components/code/state-view";
import { mistakeOf } from "@/lib/base/stats/verdict";
import type { Comparison } from "@/lib/tuning/review/review-lists";
import type { CaseView } from "@/lib/tuning/rubric-view";
import { CaseActions } from "./case-actions";
import { scoreUnder } from "./score-under";
import { SimilarPass } from "./similar-pass";
import type { EditedWording } from "./use-edited-wording";

interface Props {
  rubric: string;
  found: CaseView;
  comparison: Comparison;
  editedWording: EditedWording;
  /** The case is about to be relabelled, pinned or annotated. */
  onAct: () => void;
  /** What stands under the scores. */
  children: ReactNode;
}

function ScoreLine({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <li aria-label={title} className="flex min-h-8.5 items-center gap-3">
      <VariantName name={title} className="w-32 font-mono font-medium 2xl:w-44" />
      {children}
    </li>
  );
}

export function ReviewedCase({
  rubric,
  found,
  comparison: { variant, against },
  editedWording,
  onAct,
  children,
}: Props): ReactNode {
  const own = scoreUnder(found, variant.id);
  const shown = editedWording.scored ?? own;
  const model = own?.scorer ?? found.model;
  const isRejected = mistakeOf(found.row.label, own?.score, variant.rule) === "false-rejection";
  return (
    <>
      <div className="flex min-w-0 flex-1 flex-col">
        <CaseHeading {...found} />
        <CodePane key={found.row.id}>
          <StateView
            state={found.state}
            cut={found.cut}
            passWhen={variant.rule.passWhen}
            matches={shown?.matches}
            firstLine={found.origin.line}
          />
          <ContextView scored={shown} path={found.state.path} passWhen={variant.rule.passWhen} />
        </CodePane>
        {isRejected && <SimilarPass rubric={rubric} id={found.row.id} wording={variant} />}
        <CaseActions key={`actions ${found.row.id}`} row={found.row} note={found.ownNote} onAct={onAct} />
      </div>
      <div className="flex w-[clamp(26rem,30vw,40rem)] shrink-0 flex-col border-l">
        <div className="border-b bg-surface px-3 py-2">
          <ul aria-label="Scores">
            {editedWording.question && (
              <ScoreLine title="your edit">
                {editedWording.isScoring ? (
                  <span className="text-muted">Scoring…</span>
                ) : (
                  <ScoreMark
                    score={editedWording.scored?.score ?? null}
                    error={editedWording.scored?.error}
                    rule={variant.rule}
                  />
                )}
              </ScoreLine>
            )}
            {[...new Set([variant, against])].map((wording) => (
              <ScoreLine key={wording.id} title={wording.title}>
                <ScoreMark
                  score={scoreUnder(found, wording.id)?.score ?? null}
                  error={scoreUnder(found, wording.id)?.error}
                  rule={wording.rule}
                />
              </ScoreLine>
            ))}
          </ul>
          <p className="mt-1 truncate text-[11px] text-muted" title={model ?? undefined}>
            Model: {model ?? "none has answered yet"}
          </p>
        </div>
        {children}
      </div>
    </>
  );
}
