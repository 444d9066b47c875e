import { type Rate, rateOf } from "@/lib/base/stats/bounds";
import { valueFor } from "@/lib/base/stats/figures";
import { passes } from "@/lib/base/stats/verdict";
import { formatThreshold } from "@/lib/base/text/format";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { diffOfCase } from "@/lib/checks/gates/case-diff";
import { describeGate } from "@/lib/checks/gates/describe-gate";
import { diffGate, isDiffGate } from "@/lib/checks/gates/diff-gates";
import { globMatcher } from "@/lib/rubrics/applies";
import { isExampleSet } from "@/lib/rubrics/examples";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { calibrate } from "../calibrate";
import { readTuning } from "../read-tuning";

export interface Share {
  name: string;
  split: "all" | "tune";
  eligible: Rate;
  /** Bad ones among the eligible changes that have a label. */
  bad: Rate;
  /** Eligible ones among the bad changes. */
  missed: Rate;
}

export interface Eligibility {
  rubric: string;
  /** The imported changes that the rubric's globs match; `outside` counts the others. */
  changes: number;
  outside: number;
  modelLabelled: number;
  /** `stops` is null for a gate that needs more than the diff. It includes the `unknown` ones. */
  gates: { kind: string; rule: string; stops: Rate | null; unknown: number }[];
  shares: Share[];
  /** Of the tune split, by the leading wording. They count as not eligible. */
  unscored: number;
  /** The bad changes of the tune split that pass every gate. */
  slipped: Pick<CaseRow, "id" | "set" | "place" | "headline">[];
}

function shareOf(
  name: string,
  split: Share["split"],
  rows: CaseRow[],
  isEligible: (row: CaseRow) => boolean,
): Share {
  const shown = rows.filter((row) => split === "all" || row.split === split);
  const eligible = shown.filter(isEligible);
  const badIn = (some: CaseRow[]) => some.filter(({ label }) => label === "fail").length;
  return {
    name,
    split,
    eligible: rateOf(eligible.length, shown.length),
    bad: rateOf(badIn(eligible), eligible.filter(({ label }) => label !== null).length),
    missed: rateOf(badIn(eligible), badIn(shown)),
  };
}

function withWording(rubricContext: RubricContext, rows: CaseRow[], clears: (row: CaseRow) => boolean) {
  const { variants, passWhen } = rubricContext.draft.rubric;
  const tuning = readTuning(rubricContext);
  const calibration = calibrate(variants, tuning);
  const leader = calibration.variants.find(({ id }) => id === calibration.ranking.order[0]);
  if (!leader) return { shares: [], unscored: 0 };
  const scores = new Map(tuning.rows.map((row) => [row.id, valueFor(row.scores, leader.id)]));
  const rule = { passWhen, threshold: leader.threshold };
  function isSafe({ id }: CaseRow): boolean {
    const score = scores.get(id);
    return score !== undefined && passes(score, rule);
  }
  const wording = `${leader.id} at ${formatThreshold(leader.threshold)}`;
  return {
    shares: [
      shareOf("Gates alone", "tune", rows, clears),
      shareOf(`${wording} alone`, "tune", rows, isSafe),
      shareOf(`Gates and ${wording}`, "tune", rows, (row) => clears(row) && isSafe(row)),
    ],
    unscored: rows.filter(({ id, split }) => split === "tune" && scores.get(id) === undefined).length,
  };
}

/** What the draft's gates would have made of the imported changes. It runs no command and reads no holdout score. */
export function readEligibility(rubricContext: RubricContext): Eligibility {
  const { name, rubric } = rubricContext.draft;
  const applies = globMatcher(rubric.applies);
  const imported = rubricContext.cases.flatMap(({ row, state }) => {
    const diff = row.synthetic || isExampleSet(row.set) ? null : diffOfCase(state);
    return diff ? { row, diff } : [];
  });
  const changes = imported.filter(({ diff }) => diff.paths.some((path) => applies(path)));
  const rows = changes.map(({ row }) => row);

  const stopped = new Set<string>();
  const gates = rubric.gates.map((gate) => {
    const described = { kind: gate.kind, rule: describeGate(gate) };
    if (!isDiffGate(gate)) return { ...described, stops: null, unknown: 0 };
    const stops = changes
      .map(({ row, diff }) => ({ id: row.id, status: diffGate(gate, diff, rubric.role).status }))
      .filter(({ status }) => status !== "pass");
    for (const { id } of stops) stopped.add(id);
    const unknown = stops.filter(({ status }) => status === "unknown").length;
    return { ...described, stops: rateOf(stops.length, changes.length), unknown };
  });
  const clears = ({ id }: CaseRow) => !stopped.has(id);

  const isMeasured = rows.length > 0 && rubric.gates.some(isDiffGate);
  const judged = isMeasured ? withWording(rubricContext, rows, clears) : undefined;
  return {
    rubric: name,
    changes: rows.length,
    outside: imported.length - rows.length,
    modelLabelled: rows.filter(({ source }) => source === "model").length,
    gates,
    shares: judged ? [shareOf("Gates alone", "all", rows, clears), ...judged.shares] : [],
    unscored: judged?.unscored ?? 0,
    slipped: rows
      .filter((row) => isMeasured && row.split === "tune" && row.label === "fail" && clears(row))
      .map(({ id, set, place, headline }) => ({ id, set, place, headline })),
  };
}
