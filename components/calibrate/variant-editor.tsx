import type { ReactNode } from "react";
import { ContextPicker } from "@/components/draft/context-picker";
import { LearnedEditor } from "@/components/draft/learned-editor";
import { PatternEditor } from "@/components/draft/pattern-editor";
import type { DraftEditor } from "@/components/draft/use-draft-editor";
import { WordingEditor } from "@/components/draft/wording-editor";
import { Warnings } from "@/components/ui/notice";
import { valueFor } from "@/lib/base/stats/figures";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { withFeature } from "@/lib/rubrics/variant-edits";
import { isWording, type Variant, type WordingVariant } from "@/lib/rubrics/variant-schema";
import { describeProposed } from "@/lib/tuning/advice/recommend";
import { waysRound } from "@/lib/tuning/advice/ways-round";
import { negationWarnings } from "@/lib/tuning/negations";
import { describeSetAside } from "@/lib/tuning/own-threshold";
import type { RubricView } from "@/lib/tuning/rubric-view";

interface Props {
  view: RubricView;
  editor: DraftEditor;
  variant: Variant;
  onReword: (fields: Partial<WordingVariant>) => void;
  onScore: () => void;
}

function Fields({ view, editor, variant, onReword, onScore }: Props): ReactNode {
  const { id } = variant;
  const { subject, passWhen } = editor.rubric;
  const replace = (next: Variant) =>
    editor.commit((rubric) => ({
      ...rubric,
      variants: rubric.variants.map((each) => (each.id === id ? next : each)),
    }));
  if (variant.pattern)
    return (
      <PatternEditor
        variant={variant.id}
        pattern={variant.pattern}
        subject={subject}
        passWhen={passWhen}
        onChange={(pattern) => replace({ ...variant, pattern })}
      />
    );
  if (variant.learned)
    return (
      <LearnedEditor
        learned={variant.learned}
        summary={valueFor(view.learned ?? {}, id)}
        passWhen={passWhen}
        onStrike={(feature, isStruck) => replace(withFeature(variant, feature, isStruck))}
      />
    );
  return (
    <WordingEditor question={variant} onChange={onReword} onLeave={editor.save} onSubmit={onScore}>
      <ContextPicker
        subject={subject}
        chosen={variant.context}
        onChange={(context) => onReword({ context })}
      />
    </WordingEditor>
  );
}

/** The fields of a wording, a pattern or a learned model, with what is wrong with it. */
export function VariantEditor(props: Props): ReactNode {
  const { view, editor, variant } = props;
  const warnings = [
    ...(isWording(variant) ? negationWarnings(view.judge, variant) : []),
    ...describeSetAside(variant.id, variant, view.model),
    ...waysRound(variant, editor.rubric, view, capabilitiesOf(view.judge).isMatcher),
    ...describeProposed([variant]),
  ];
  return (
    <>
      <Fields {...props} />
      <Warnings of={warnings} />
    </>
  );
}
