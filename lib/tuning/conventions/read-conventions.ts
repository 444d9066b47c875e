import { capabilitiesOf } from "@/lib/judges/capabilities";
import { computedOf, type RubricContext, variantsOf } from "@/lib/scoring/rubric-context";
import { workingRule } from "../working-rule";
import { type Convention, findConventions } from "./find-conventions";
import { hardestFirst } from "./hardness";
import { readTuneScores, readTuneSet } from "./tune-cases";

export interface Conventions {
  conventions: Convention[];
  model: string | null;
  threshold: number;
  /** Labelled tune cases with a score under this wording, and without. */
  scored: number;
  unscored: number;
  restsOnMutants: boolean;
}

/** From cached scores: the judge is asked nothing. */
export function readConventions(rubricContext: RubricContext, id: string, limit = 8): Conventions {
  const variants = variantsOf(rubricContext, [id]);
  const question = variants[0]?.question ?? { statement: "", trueWhen: [], falseWhen: [] };
  const { cases, restsOnMutants } = readTuneSet(rubricContext);
  const { model, scores } = readTuneScores(rubricContext, variants);
  const rule = workingRule(rubricContext, id);
  const scored = hardestFirst(cases, scores[0] ?? new Map(), rule);
  const { isMatcher } = capabilitiesOf(rubricContext.judge.settings);
  return {
    conventions: findConventions(scored, { question, ...rule, isMatcher }, limit),
    model: computedOf(rubricContext, [id])[0]?.name ?? model,
    threshold: rule.threshold,
    scored: scored.length,
    unscored: cases.length - scored.length,
    restsOnMutants,
  };
}
