import { countMistakes, type Mistakes } from "@/lib/base/stats/figures";
import { separationOf } from "@/lib/base/stats/separation";
import { suggestThreshold } from "@/lib/base/stats/suggest-threshold";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { Scores, TuneCase } from "../conventions/tune-cases";

export interface Figures extends Mistakes {
  auc: number;
  gap: number;
  threshold: number;
}

/** At the `working` threshold, or else at the suggested one, which is the one that a new variant gets. */
export function figuresOf(
  cases: readonly TuneCase[],
  scores: Scores,
  { passWhen, target }: Pick<Rubric, "passWhen" | "target">,
  working?: number,
): Figures {
  const of = (label: string) =>
    cases.flatMap((each) => (each.label === label ? (scores.get(each.id) ?? []) : []));
  const classes = { good: of("pass"), bad: of("fail") };
  const threshold = working ?? suggestThreshold(classes, passWhen, target)?.threshold ?? 0.5;
  const { auc, gap } = separationOf(classes, passWhen);
  return { auc: auc ?? 0.5, gap: gap ?? 0, threshold, ...countMistakes(classes, { passWhen, threshold }) };
}

/** A distance between two scores that counts as clear. */
const CLEAR = 0.25;

/** Scores crowd together near 0 and 1, so distance says much less than order. */
const DISTANCE_SHARE = 0.15;

/** From 0 to 1 for a good and a bad case: mostly for their order, partly for the distance between them. */
const pairMerit = (distance: number) =>
  0.5 + ((1 - DISTANCE_SHARE) * Math.sign(distance) + DISTANCE_SHARE * Math.tanh(distance / CLEAR)) / 2;

export interface Gain {
  /** The mean change of merit over all pairs of a good and a bad case. */
  overall: number;
  /** The group that adds most to it, and what is left without that group. */
  bestGroup: string;
  withoutBestGroup: number;
}

/** Errors and the gap hang on a few extreme cases. This moves with every case, so it can rank edits. */
export function gainOf(cases: readonly TuneCase[], before: Scores, after: Scores, passWhen: boolean): Gain {
  const sizes = new Map<string, number>();
  for (const { label, group } of cases) sizes.set(label + group, (sizes.get(label + group) ?? 0) + 1);
  const turn = (score = 0) => (passWhen ? score : -score);
  const moved = cases.map(({ id, label, group }) => ({
    label,
    group,
    was: turn(before.get(id)),
    is: turn(after.get(id)),
    // The cases of one file repeat each other, so ten of them are worth about three.
    weight: (sizes.get(label + group) ?? 1) ** -0.5,
    /** Its share of the change, leaving a pair within one group to the good case. */
    change: 0,
  }));
  const badCases = moved.filter(({ label }) => label === "fail");

  let total = 0;
  let weights = 0;
  for (const good of moved.filter(({ label }) => label === "pass")) {
    for (const bad of badCases) {
      const weight = good.weight * bad.weight;
      const change = weight * (pairMerit(good.is - bad.is) - pairMerit(good.was - bad.was));
      total += change;
      weights += weight;
      good.change += change;
      if (bad.group !== good.group) bad.change += change;
    }
  }
  const byGroup = new Map<string, number>();
  for (const { group, change } of moved) byGroup.set(group, (byGroup.get(group) ?? 0) + change);
  const [bestGroup = "", most = 0] = [...byGroup].sort((a, b) => b[1] - a[1])[0] ?? [];
  return { overall: total / (weights || 1), bestGroup, withoutBestGroup: (total - most) / (weights || 1) };
}
