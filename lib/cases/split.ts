import { sha256 } from "@/lib/base/files/hash";
import { processWide } from "@/lib/base/process-wide";
import type { Split } from "./case-schema";

export interface Member {
  group: string;
  split?: Split;
  pinned: boolean;
}

const hashed = processWide("splits", () => new Map<string, Split>());

/** Stored sets and published evidence rest on this rule: it must never change. */
function splitByHash(group: string): Split {
  const split =
    hashed.get(group) ?? (Number.parseInt(sha256(group).slice(0, 8), 16) % 3 === 0 ? "holdout" : "tune");
  hashed.set(group, split);
  return split;
}

/** Each group's split. Where members disagree, tune wins: a case that was tuned on is no holdout. */
export function splitGroups(members: readonly Member[]): (group: string) => Split {
  const chosen = new Map<string, Split>();
  for (const { group, split, pinned } of members) {
    const wish = pinned ? "tune" : split;
    if (wish && chosen.get(group) !== "tune") chosen.set(group, wish);
  }
  return (group) => chosen.get(group) ?? splitByHash(group);
}

/** The split that a group has among these cases, or would get on joining them. */
export function splitsAmong(
  cases: readonly { group: string; row: { split: Split } }[],
): (group: string) => Split {
  return splitGroups(cases.map(({ group, row }) => ({ group, split: row.split, pinned: false })));
}
