import type { Label } from "@/lib/base/files/label-schema";
import { countPassing, mistakeOf, type PassRule } from "@/lib/base/stats/verdict";
import type { Scores, TuneCase } from "./tune-cases";

export interface HardCase extends TuneCase {
  score: number;
  isWrong: boolean;
  /** The share of the other class that this case ties with or lies beyond. 0 when it is clear of them all. */
  overlap: number;
  /** How far it lies towards the other class. */
  lean: number;
}

/**
 * The scored cases, hardest first. A suggested threshold allows hardly any error of one kind,
 * however bad the wording, so a case's place among the other class says more than its verdict.
 */
export function hardestFirst(cases: readonly TuneCase[], scores: Scores, rule: PassRule): HardCase[] {
  const scored = cases.flatMap((each) => {
    const score = scores.get(each.id);
    if (score === undefined) return [];
    const lean = (each.label === "pass") === rule.passWhen ? -score : score;
    return { ...each, score, lean, isWrong: mistakeOf(each.label, score, rule) !== null };
  });
  const scoresOf = (label: Label) =>
    scored.flatMap((each) => (each.label === label ? each.score : [])).sort((a, b) => a - b);
  const [good, bad] = [scoresOf("pass"), scoresOf("fail")];
  return scored
    .map((each) => {
      const others = each.label === "pass" ? bad : good;
      const beyond = countPassing(others, {
        passWhen: (each.label === "pass") === rule.passWhen,
        threshold: each.score,
      });
      return { ...each, overlap: beyond / (others.length || 1) };
    })
    .sort((a, b) => b.overlap - a.overlap || b.lean - a.lean);
}
