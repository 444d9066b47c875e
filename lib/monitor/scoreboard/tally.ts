import { groupBy } from "@/lib/base/group-by";
import { type Rate, rateOf } from "@/lib/base/stats/bounds";
import { isRejection } from "../verdicts/logged-verdict";
import type { RejectionOutcome } from "../verdicts/outcomes";
import type { Fact } from "./facts";

export interface Tally {
  /** Checks that gave this rubric something to judge. A commit's two hooks make one. */
  checks: number;
  rejections: Rate;
  addressed: Rate;
  disputed: Rate;
  precision: Rate;
  duplicates: Rate;
  repeats: number;
  unchecked: Rate;
  /** Of each check's slowest request. Null when no judge was asked. */
  latencyMs: { median: number; p95: number } | null;
  /** In US dollars. Null when no request had a price. */
  cost: number | null;
}

/** These say nothing of whether people act on a rejection. */
const UNSETTLED: RejectionOutcome[] = ["open", "passed", "unknown"];

function share(facts: readonly Fact[], counts: (fact: Fact) => boolean): Rate {
  return rateOf(facts.filter(counts).length, facts.length);
}

/** So that code which is retried ten times has one outcome, not ten. */
function oncePerSubject(facts: readonly Fact[]): Fact[] {
  return [...new Map(facts.map((fact) => [fact.rejection, fact])).values()];
}

function latencyOf(checks: readonly Fact[][]): Tally["latencyMs"] {
  const waits = checks
    .map((facts) => facts.reduce((most, { logged }) => Math.max(most, logged.latencyMs ?? -1), -1))
    .filter((wait) => wait >= 0)
    .sort((a, b) => a - b);
  const rank = (percent: number) => waits[Math.ceil((percent * waits.length) / 100) - 1] ?? 0;
  return waits.length > 0 ? { median: rank(50), p95: rank(95) } : null;
}

export function tally(facts: readonly Fact[]): Tally {
  const checks = [...groupBy(facts, ({ logged }) => logged.check).values()];
  const decided = facts.filter(({ logged }) => logged.verdict !== "unchecked");
  const rejected = facts.filter(({ logged }) => isRejection(logged));
  const subjects = oncePerSubject(rejected);
  const settled = oncePerSubject(
    rejected.filter(
      ({ asksRepair, rejection }) => asksRepair && !UNSETTLED.includes(rejection?.outcome ?? "unknown"),
    ),
  );
  const costs = facts.flatMap(({ logged }) => logged.cost ?? []);
  return {
    checks: checks.length,
    rejections: rateOf(rejected.length, decided.length),
    addressed: share(settled, ({ rejection }) => rejection?.outcome === "fixed"),
    disputed: share(subjects, ({ isDisputed }) => isDisputed),
    precision: share(
      subjects.filter(({ label }) => label !== null),
      ({ label }) => label === "fail",
    ),
    duplicates: share(rejected, ({ isDuplicate }) => isDuplicate),
    repeats: facts.filter(({ isRepeat }) => isRepeat).length,
    unchecked: rateOf(facts.length - decided.length, facts.length),
    latencyMs: latencyOf(checks),
    cost: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost, 0) : null,
  };
}
