import { replayConflicts } from "@/lib/base/git/replay";
import { findCommit, findMergeBase } from "@/lib/base/git/repository";
import { someOf } from "@/lib/base/text/format";
import { gateMatcher } from "@/lib/rubrics/applies";
import type { GateOf } from "@/lib/rubrics/gate-schema";
import type { CheckedChange } from "../scope";
import { type GateContext, touchedPaths } from "./gate-context";
import { type GateOutcome, unknown } from "./gate-outcome";

/** Reverting a migration's file leaves the database as the migration made it. */
export const IRREVERSIBLE = ["**/{migrate,migrations}/**"];

export async function revertsGate(
  { onto = "HEAD", irreversible = IRREVERSIBLE }: GateOf<"reverts-cleanly">,
  { repo, scope }: GateContext,
  change: CheckedChange,
): Promise<GateOutcome> {
  const isIrreversible = gateMatcher(irreversible);
  const lasting = touchedPaths(scope).filter((path) => isIrreversible(path));
  if (lasting.length > 0)
    return { status: "fail", headline: `A revert would not undo ${someOf(lasting)}.`, path: lasting[0] };

  const tip = findCommit(repo, onto) ?? (onto === "HEAD" ? change.base : undefined);
  if (!tip)
    return unknown(`"${onto}" is not a commit of this repository. Fetch it, or change the gate's "onto".`);
  const result = await change.result();
  const hasLanded = findMergeBase(repo, result, tip) === result;
  // A change that has not landed can be taken back out if it goes in without a conflict.
  const [from, to] = hasLanded ? [result, change.base] : [change.base, result];
  const conflicts = await replayConflicts(repo, { from, to, onto: tip });
  if (!conflicts) return { status: "pass", headline: `It reverts cleanly on ${onto}.` };
  const where = conflicts.length > 0 ? ` in ${someOf(conflicts)}` : "";
  return {
    status: "fail",
    headline: `${hasLanded ? "Its revert" : "It"} conflicts with ${onto}${where}.`,
    path: conflicts[0],
  };
}
