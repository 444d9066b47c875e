import { valueFor } from "@/lib/base/stats/figures";
import { passes } from "@/lib/base/stats/verdict";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { calibrate, ruleOfVariant } from "@/lib/tuning/calibrate";
import { readTuning } from "@/lib/tuning/read-tuning";
import { labelQueue, type Readings } from "./label-queue";
import type { QueueEntry } from "./queue-entry";
import { readSetView } from "./set-view";

/** More wordings than this bring in weak ones, which disagree about everything. */
const WORDINGS_HEARD = 2;

async function readReadings(repo: string, rubric: string): Promise<Map<string, Readings>> {
  const rubricContext = await openRubricContext(repo, rubric);
  const { variants, passWhen } = rubricContext.draft.rubric;
  const tuning = readTuning(rubricContext);
  const calibration = calibrate(variants, tuning);
  const ruleOf = ruleOfVariant(calibration, passWhen);
  const { order } = calibration.ranking;
  const heard = order.length > 0 ? order.slice(0, WORDINGS_HEARD) : variants.map(({ id }) => id).reverse();
  return new Map(
    tuning.rows.map(({ id, scores }) => [
      id,
      heard.flatMap((variant) => {
        const [score, rule] = [valueFor(scores, variant), ruleOf(variant)];
        return score === undefined
          ? []
          : { passes: passes(score, rule), distance: Math.abs(score - rule.threshold) };
      }),
    ]),
  );
}

/** Goes by the scores of the first rubric that uses the set. */
export async function readQueue(repo: string, set: string): Promise<QueueEntry[]> {
  const { rows, rubrics } = readSetView(repo, set);
  // A judge that is set up wrongly is reported on Calibrate, and must not stop labelling.
  const readings = rubrics[0] && (await readReadings(repo, rubrics[0].name).catch(() => undefined));
  return labelQueue(rows, (id) => readings?.get(id) ?? []);
}
