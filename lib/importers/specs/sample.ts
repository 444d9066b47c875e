import { hashOf } from "@/lib/base/files/hash";
import type { Candidate } from "@/lib/cases/add-cases";
import type { SpecsSource } from "./specs-source";

/**
 * The `sample` cases whose seeded hashes are lowest, in their own order. A case's rank rests on nothing but
 * itself, so a new case displaces at most one, and a larger sample holds a smaller one.
 */
export function sampleOf(
  candidates: Candidate[],
  { sample, seed }: Pick<SpecsSource, "sample" | "seed">,
): Candidate[] {
  if (sample === undefined) return candidates;
  const byRank = new Map(candidates.map((each) => [hashOf([seed, each.case.state]), each]));
  const chosen = new Set([...byRank.keys()].sort().slice(0, sample));
  return [...byRank].flatMap(([rank, each]) => (chosen.has(rank) ? [each] : []));
}
