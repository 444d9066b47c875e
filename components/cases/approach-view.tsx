import type { ReactNode } from "react";
import { plural } from "@/lib/base/text/format";
import type { Approach } from "@/lib/rubrics/approach";
import { heaviestFeatures } from "@/lib/rubrics/heaviest-features";
import type { LearnedModel } from "@/lib/rubrics/learned-schema";
import { PatternView } from "./pattern-view";
import { WeightsView } from "./weights-view";
import { WordingView } from "./wording-view";

interface Props {
  /** A version has its weights; a variant that is being compared does not. */
  approach: Approach & { learned?: Partial<LearnedModel> };
  against?: Approach;
  passWhen: boolean;
}

/** A wording, a pattern or a learned model, to read. */
export function ApproachView({
  approach: { question, pattern, learned },
  against,
  passWhen,
}: Props): ReactNode {
  if (question) return <WordingView question={question} against={against?.question} />;
  if (pattern) return <PatternView pattern={pattern} against={against?.pattern} passWhen={passWhen} />;
  if (!learned) return null;
  const { weights, cases, without } = learned;
  const heaviest = weights && heaviestFeatures({ weights });
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <p className="font-medium">A model learned from {cases ? plural(cases, "label") : "the labels"}</p>
      {heaviest && <WeightsView weights={[...heaviest.up, ...heaviest.down]} passWhen={passWhen} />}
      {without && <p className="text-xs text-muted wrap-anywhere">Struck out: {without.join(", ")}</p>}
    </div>
  );
}
