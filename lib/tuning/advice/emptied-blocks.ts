import { passes } from "@/lib/base/stats/verdict";
import { scoreByCode } from "@/lib/scoring/code-scorer";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { calibrate, ruleOfVariant, type Tuning } from "../calibrate";

const BLOCKS_TRIED = 20;

/** A catch block's first line, closed with nothing in it. */
function emptied(code: string): string {
  const [first = ""] = code.split("\n");
  if (/^\s*except\b/.test(first)) return `${first.replace(/:.*/, ":")}\n    pass`;
  return /^\s*rescue\b/.test(first) ? first : `${first.replace(/\s*\{.*/, "")} {}`;
}

/**
 * Teams name an error that they ignore differently, as `_err`. A variant can then get every label right
 * by that name alone, and pass the plainest mistake of all.
 */
export async function describeEmptiedBlocks(
  { draft: { rubric }, cases, computed }: RubricContext,
  tuning: Tuning,
): Promise<string[]> {
  if (rubric.select !== "catch") return [];
  const good = cases.filter(({ row }) => row.split === "tune" && row.label === "pass").slice(0, BLOCKS_TRIED);
  const ruleOf = ruleOfVariant(calibrate(rubric.variants, tuning), rubric.passWhen);
  const cautions: string[] = [];
  for (const { id, scorer } of computed) {
    if (!scorer) continue;
    let passed = 0;
    for (const { state } of good) {
      const { score } = await scoreByCode(scorer, { ...state, code: emptied(state.code ?? "") });
      if (score !== undefined && passes(score, ruleOf(id))) passed++;
    }
    if (passed > good.length / 2)
      cautions.push(
        `${id} still passes ${passed} of ${good.length} good blocks when they are emptied. If an empty block breaks the rule, do not publish it: take the error's name out of it, or add a pattern of the calls that count.`,
      );
  }
  return cautions;
}
