import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { WordingView } from "@/components/cases/wording-view";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Segments } from "@/components/ui/segments";
import type { Question } from "@/lib/rubrics/question";
import type { Comparison } from "@/lib/tuning/review/review-lists";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { ConventionsPanel } from "./conventions-panel";
import { ExplainPanel } from "./explain-panel";
import { TrialEditor } from "./trial-editor";
import type { Trial } from "./use-trial";

export const PANELS = [
  ["wordings", "Wordings"],
  ["explain", "Explain"],
  ["conventions", "Conventions"],
] as const;
type Panel = (typeof PANELS)[number][0];

interface Props {
  view: RubricView;
  caseId: string;
  comparison: Comparison;
  panel: Panel;
  onPanel: (panel: Panel) => void;
  trial: Trial;
  onEdit: () => void;
  onKeep: (question: Question) => void;
}

function Wordings({ variant, against }: Comparison): ReactNode {
  const pair = [...new Set([variant, against])];
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-4">
      {pair.map(({ id, title, question }, index) => (
        <section key={id} aria-label={`Wording ${title}`} className="flex min-w-0 flex-col gap-2">
          <h2 className="font-mono font-semibold wrap-anywhere">{title}</h2>
          <WordingView question={question} against={pair[1 - index]?.question} />
        </section>
      ))}
    </div>
  );
}

export function ReviewPanel({
  view,
  caseId,
  comparison,
  panel,
  onPanel,
  trial,
  onEdit,
  onKeep,
}: Props): ReactNode {
  function onTry(question: Question): void {
    trial.score(question);
    onPanel("wordings");
  }
  const shared = { view, caseId, side: comparison.variant, onTry };
  return (
    <>
      <div className="flex items-center justify-between px-3 pt-3">
        <Segments label="Panel" value={panel} options={PANELS} onChange={onPanel} />
        {!trial.question && (
          <Button icon={Pencil} onClick={onEdit}>
            Edit <Kbd>W</Kbd>
          </Button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus */}
      <section aria-label="Details" tabIndex={0} className="min-h-0 flex-1 overflow-auto p-3">
        {panel === "wordings" &&
          (trial.question ? <TrialEditor trial={trial} onKeep={onKeep} /> : <Wordings {...comparison} />)}
        {panel === "explain" && <ExplainPanel key={`${caseId} ${comparison.variant.id}`} {...shared} />}
        {panel === "conventions" && <ConventionsPanel {...shared} />}
      </section>
    </>
  );
}
