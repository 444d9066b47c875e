import { Pencil } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { ApproachView } from "@/components/cases/approach-view";
import { askFirst } from "@/components/ui/ask";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ScrollRegion } from "@/components/ui/scroll-region";
import { Segments } from "@/components/ui/segments";
import { useShortcuts } from "@/components/ui/use-shortcuts";
import type { Question } from "@/lib/judges/question";
import type { Comparison } from "@/lib/tuning/review/review-lists";
import type { CaseView, RubricView } from "@/lib/tuning/rubric-view";
import { ComputedPanel } from "./computed-panel";
import { ConventionsPanel } from "./conventions-panel";
import { EditedWordingEditor } from "./edited-wording-editor";
import { ExplainPanel } from "./explain-panel";
import type { EditedWording } from "./use-edited-wording";
import type { Panel, Review } from "./use-review";

const TITLES = [
  ["wordings", "Wordings"],
  ["explain", "Explain"],
  ["conventions", "Conventions"],
] as const;

export const PANEL_KEYS = {
  explain: { keys: ["e"], does: "Explain this score" },
  conventions: { keys: ["c"], does: "Conventions" },
  edit: { keys: ["w"], does: "Edit the wording" },
};

interface Props {
  view: RubricView;
  found: CaseView;
  review: Review;
  editedWording: EditedWording;
  onKeep: (question: Question) => void;
}

function Wordings({ variant, against }: Comparison): ReactNode {
  const pair = [...new Set([variant, against])];
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-4">
      {pair.map((each, index) => (
        <section key={each.id} aria-label={`Wording ${each.title}`} className="flex min-w-0 flex-col gap-2">
          <h2 className="font-mono font-semibold wrap-anywhere">{each.title}</h2>
          <ApproachView approach={each} against={pair[1 - index]} passWhen={each.rule.passWhen} />
        </section>
      ))}
    </div>
  );
}

function WordingPanels({
  view,
  found,
  review,
  editedWording,
  onKeep,
  question,
}: Props & { question: Question }): ReactNode {
  const { comparison, panel } = review;
  const caseId = found.row.id;
  const details = useRef<HTMLElement>(null);
  const show = (next: Panel) => void review.go({ panel: next });

  function onTry(edited: Question): void {
    review.hold();
    editedWording.score(edited);
    show("wordings");
  }

  /** An explanation is of the variant's own wording, so what it proposes cannot be laid over an edit. */
  async function tryInstead(proposed: Question): Promise<void> {
    const lines = [
      "You have edited this wording and not kept the edit. The proposal starts from the wording as it was.",
    ];
    if (
      !editedWording.question ||
      (await askFirst({ title: "Replace your edit?", lines, action: "Replace it" }))
    )
      onTry(proposed);
  }

  /** The focus goes into the editor at once, or the first letters typed would label the case. */
  function edit(): void {
    flushSync(() => {
      review.hold();
      editedWording.edit(editedWording.question ?? question);
      show("wordings");
    });
    const statement = details.current?.querySelector("textarea");
    statement?.focus();
    statement?.setSelectionRange(statement.value.length, statement.value.length);
  }

  useShortcuts([
    { ...PANEL_KEYS.explain, run: () => show("explain") },
    { ...PANEL_KEYS.conventions, run: () => show("conventions") },
    { ...PANEL_KEYS.edit, run: edit },
  ]);

  const shared = { view, caseId, wording: { ...comparison.variant, question }, onTry };
  return (
    <>
      <div className="flex items-center justify-between px-3 pt-3">
        <Segments label="Panel" value={panel} options={TITLES} onChange={show} />
        {!editedWording.question && (
          <Button icon={Pencil} onClick={edit}>
            Edit <Kbd>W</Kbd>
          </Button>
        )}
      </div>
      <ScrollRegion ref={details} label="Details" className="min-h-0 flex-1 overflow-auto p-3">
        {panel === "wordings" &&
          (editedWording.question ? (
            <EditedWordingEditor editedWording={editedWording} view={view} onKeep={onKeep} />
          ) : (
            <Wordings {...comparison} />
          ))}
        {panel === "explain" && (
          <ExplainPanel key={`${caseId} ${comparison.variant.id}`} {...shared} onTry={tryInstead} />
        )}
        {panel === "conventions" && <ConventionsPanel {...shared} edited={editedWording.question} />}
      </ScrollRegion>
    </>
  );
}

export function ReviewPanel(props: Props): ReactNode {
  const { view, found, review } = props;
  const { variant } = review.comparison;
  if (variant.question) return <WordingPanels {...props} question={variant.question} />;
  return <ComputedPanel view={view} found={found} variant={variant} onAct={review.hold} />;
}
