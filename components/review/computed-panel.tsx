import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import { PatternView } from "@/components/cases/pattern-view";
import { PushesView } from "@/components/cases/pushes-view";
import { SaveProblem } from "@/components/draft/save-problem";
import { useDraftEditor } from "@/components/draft/use-draft-editor";
import { TextLink } from "@/components/ui/button";
import { ScrollRegion } from "@/components/ui/scroll-region";
import { LIVE } from "@/lib/rubrics/live-wording";
import { withFeature } from "@/lib/rubrics/variant-edits";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import type { CaseView, RubricView } from "@/lib/tuning/rubric-view";
import { scoreUnder } from "./score-under";

interface Props {
  view: RubricView;
  found: CaseView;
  variant: ComparedWording;
  /** The scores are about to change. */
  onAct: () => void;
}

/** A pattern or a learned model needs no tests: it can say what its score rests on. */
export function ComputedPanel({
  view,
  found,
  variant: { id, title, pattern, rule },
  onAct,
}: Props): ReactNode {
  const editor = useDraftEditor(view);
  const scored = scoreUnder(found, id);
  function strike(feature: string): void {
    onAct();
    editor.commit((rubric) => ({
      ...rubric,
      variants: rubric.variants.map((each) =>
        each.id === id && each.learned ? withFeature(each, feature, true) : each,
      ),
    }));
  }
  return (
    <ScrollRegion label="Details" className="flex min-h-0 flex-1 flex-col gap-3 overflow-auto p-3">
      <h2 className="font-semibold wrap-anywhere">
        What <span className="font-mono">{title}</span> goes by
      </h2>
      <SaveProblem editor={editor} />
      {pattern && typeof scored?.score === "number" && (
        <p>
          {scored.matches.length > 0
            ? "The marked line decides it."
            : pattern.onlyPaths
              ? "Every path matches."
              : "Nothing here matches."}{" "}
          {id !== LIVE && (
            <TextLink href={`${rubricPath(view.name)}#variant-${id}`}>Edit the pattern</TextLink>
          )}
        </p>
      )}
      {pattern && <PatternView pattern={pattern} passWhen={rule.passWhen} />}
      {scored && (
        <PushesView scored={scored} passWhen={rule.passWhen} onStrike={id === LIVE ? undefined : strike} />
      )}
    </ScrollRegion>
  );
}
