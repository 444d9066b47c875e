import { valueFor } from "@/lib/base/stats/figures";
import { passes } from "@/lib/base/stats/verdict";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { twinKeyOf } from "@/lib/cases/twins";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { calibrate, type VariantFigures } from "@/lib/tuning/calibrate";
import { readTuning } from "@/lib/tuning/read-tuning";
import { guessMargins } from "./guess-margins";
import { labelQueue, type Margins } from "./label-queue";
import type { QueueEntry } from "./queue-entry";
import { readSetView } from "./set-view";

/** Below this AUC, a wording or a pattern is a worse guide than the queue's own guess. */
const TRUSTED_AUC = 0.8;

type MarginsOf = (id: string) => Margins;

/** By the queue's own guess and by the best wording or pattern, whichever is the better guide first. */
async function marginsUnder(repo: string, name: string): Promise<MarginsOf> {
  const rubricContext = await openRubricContext(repo, name);
  const { rubric } = rubricContext.draft;
  const tuning = readTuning(rubricContext);
  const { variants, ranking } = calibrate(rubric.variants, tuning);
  const guesses = await guessMargins(rubricContext.cases, rubric);
  const scores = new Map(tuning.rows.map((row) => [row.id, row.scores]));

  const ranked = ranking.order.flatMap((id) => variants.filter((each) => each.id === id));
  const hasScores = ({ id, kind }: VariantFigures) =>
    kind !== "learned" && tuning.rows.some((row) => Object.hasOwn(row.scores, id));
  const guide = [...ranked, ...variants.toReversed()].find(hasScores);
  const isTrusted = guide === ranked[0] && (guide?.ranked.auc ?? 0) >= TRUSTED_AUC;

  function marginBy({ id, threshold }: VariantFigures, caseId: string): number | undefined {
    const score = valueFor(scores.get(caseId) ?? {}, id);
    if (score === undefined) return undefined;
    return Math.abs(score - threshold) * (passes(score, { passWhen: rubric.passWhen, threshold }) ? 1 : -1);
  }

  return (id) => {
    const [guess, margin] = [guesses.get(id), guide && marginBy(guide, id)];
    // A guide that is little better than chance would disagree about everything.
    return (isTrusted ? [margin, guess] : [guess ?? margin]).filter((each) => each !== undefined);
  };
}

async function marginsOfSet(repo: string, set: string): Promise<MarginsOf> {
  const guesses = await guessMargins(readLabelledCases(repo, [set]), { role: "check", variants: [] });
  return (id) => [guesses.get(id)].filter((each) => each !== undefined);
}

/** Goes by the set's namesake, or else by the first rubric that uses it. */
export async function readQueue(repo: string, set: string): Promise<QueueEntry[]> {
  const { rows, rubrics } = readSetView(repo, set);
  // A judge that is set up wrongly is reported on Calibrate, and must not stop labelling.
  const rubric = rubrics.find(({ name }) => name === set) ?? rubrics[0];
  const underRubric = rubric && (await marginsUnder(repo, rubric.name).catch(() => undefined));
  const texts = new Map(readLabelledCases(repo, [set]).map((each) => [each.row.id, twinKeyOf(each)]));
  return labelQueue(rows, underRubric ?? (await marginsOfSet(repo, set)), (id) => texts.get(id) ?? id);
}
