import { plural } from "@/lib/base/text/format";
import { balanceOf, describeChosen } from "@/lib/cases/set-summary";
import { learningGain } from "@/lib/labelling/learning-gain";
import { countServed } from "@/lib/labelling/queue-entry";
import { isExampleSet } from "@/lib/rubrics/examples";
import { firstSetOf } from "@/lib/rubrics/first-set";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { PROMISING_AUC } from "@/lib/tuning/advice/advise";
import { readCautions } from "@/lib/tuning/advice/read-cautions";
import { TELLING_CASES } from "@/lib/tuning/advice/recommend";
import { type NextStep, readStanding, type Standing } from "./standing";

/** After this many labels with no bad case, more of the same are unlikely to bring one. */
const LABELS_TO_FIND_ONE = 30;
/** Less AUC than this is no gain that a user would notice. */
const LEAST_GAIN = 0.01;

export interface Progress {
  set: string;
  next: NextStep;
  /** What the best variant catches. Null until one has scored both kinds of case. */
  summary: string | null;
  advice: string;
  /** Whether more labels still help, once there are enough to tell. */
  learning: string | null;
  cautions: string[];
  /** Reasons not to trust the figures, which a person can act on. */
  warnings: string[];
  /** Set when many labels have shown too few bad cases to learn from. */
  scarcity: string | null;
}

async function describeLearning(
  { draft: { rubric }, cases }: RubricContext,
  { table }: Standing,
): Promise<string | null> {
  const learned = rubric.variants.find((variant) => variant.learned);
  const labels = table.rows.filter(({ split }) => split === "tune").map(({ label }) => label);
  const isTelling = ["pass", "fail"].every(
    (wanted) => labels.filter((label) => label === wanted).length >= TELLING_CASES,
  );
  const found = isTelling && learned?.learned && (await learningGain(cases, learned.learned, rubric));
  if (!found) return null;
  if (found.auc < PROMISING_AUC)
    return `More labels may not help: ${learned.id} still cannot tell good from bad by their words.`;
  return found.gain >= LEAST_GAIN
    ? `More labels still help: ${learned.id} got better with the last ${found.labels}.`
    : `More labels have stopped helping: ${learned.id} is no better for the last ${found.labels}.`;
}

function describeScarcity({ table }: Standing): string | null {
  const rows = table.rows.filter(({ set }) => !isExampleSet(set));
  const { bad, unlabelled, synthetic } = balanceOf(rows);
  const served = countServed(rows);
  const isExhausted = served > 0 && unlabelled === 0;
  const badToTune = rows.filter(({ split, label }) => split === "tune" && label === "fail").length;
  if (badToTune >= TELLING_CASES || (served < LABELS_TO_FIND_ONE * (bad <= 1 ? 1 : 2) && !isExhausted))
    return null;
  if (synthetic > 0)
    return `Tuning has ${plural(badToTune, "bad case")}, mutants included, and takes about ${TELLING_CASES}. A copy of a holdout case is not among them.`;
  return bad === 0
    ? `${plural(served, "label")} and no bad case: your team may already keep this rule. A check still needs to see what breaking it looks like.`
    : `Only ${plural(bad, "bad case")} in ${plural(served, "label")}. A check needs to see more of what breaks the rule.`;
}

/** What stands beside the path, and beside a case that is being labelled. It holds no score of any one case. */
export async function readProgress(rubricContext: RubricContext, isLabelling: boolean): Promise<Progress> {
  const { name, sets } = rubricContext.draft;
  const standing = readStanding(rubricContext);
  const { next, advice, table } = standing;
  return {
    set: sets.includes(name) ? name : firstSetOf({ name, sets }),
    next,
    summary: advice.focus ? advice.summary : null,
    advice: advice.advice,
    learning: isLabelling ? await describeLearning(rubricContext, standing) : null,
    cautions: describeChosen(table.rows.filter(({ split }) => split === "tune")),
    warnings: await readCautions(rubricContext, standing.tuning, advice.recommended),
    scarcity: describeScarcity(standing),
  };
}
