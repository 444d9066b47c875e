import { passes } from "@/lib/base/stats/verdict";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { scoreByCode } from "@/lib/scoring/code-scorer";
import { type RubricContext, variantsOf } from "@/lib/scoring/rubric-context";
import { scoreAll } from "@/lib/scoring/score-all";
import type { ScoreItem } from "@/lib/scoring/score-request";
import { calibrate, ruleOfVariant, type Tuning } from "../calibrate";

const BLOCKS_TRIED = 20;

/** A catch block's first line, closed with nothing in it. */
function emptied(code: string): string {
  const [first = ""] = code.split("\n");
  if (/^\s*except\b/.test(first)) return `${first.replace(/:.*/, ":")}\n    pass`;
  return /^\s*rescue\b/.test(first) ? first : `${first.replace(/\s*\{.*/, "")} {}`;
}

/** Only a judge that matches words is asked: it is the one that a name misleads, and it costs nothing. */
async function scoresOf(
  rubricContext: RubricContext,
  id: string,
  items: ScoreItem[],
): Promise<(number | undefined)[]> {
  const { judge, store } = rubricContext;
  const [variant] = variantsOf(rubricContext, [id]);
  if (!variant) return [];
  if (variant.question === undefined) {
    const { scorer } = variant;
    return scorer
      ? Promise.all(items.map(async ({ state }) => (await scoreByCode(scorer, state)).score))
      : [];
  }
  if (!capabilitiesOf(judge.settings).isMatcher) return [];
  const scoring = await scoreAll({ judge, store, wordings: [variant], items });
  return items
    .map((item) => scoring.resultOf(item, variant))
    .map((result) => (result.error ? undefined : result.score));
}

/**
 * A variant can get its labels right by the error's name alone, `err` against `_err`,
 * and then pass the plainest mistake of all.
 */
export async function describeEmptiedBlocks(
  rubricContext: RubricContext,
  tuning: Tuning,
  id: string,
): Promise<string[]> {
  const { rubric } = rubricContext.draft;
  if (rubric.select !== "catch") return [];
  const items = rubricContext.cases
    .filter(({ row }) => row.split === "tune" && row.label === "pass")
    .slice(0, BLOCKS_TRIED)
    .map(({ row, state, context }) => ({
      id: row.id,
      state: { ...state, code: emptied(state.code ?? "") },
      context,
    }));
  const rule = ruleOfVariant(calibrate(rubric.variants, tuning), rubric.passWhen)(id);
  const scores = await scoresOf(rubricContext, id, items);
  const passed = scores.filter((score) => score !== undefined && passes(score, rule)).length;
  if (passed <= items.length / 2) return [];
  return [
    `One thing speaks against ${id}: it still passes ${passed} of ${items.length} good blocks when they are emptied, so it goes by the error's name. If an empty block breaks your rule, add a pattern of the calls that count, and publish that.`,
  ];
}
