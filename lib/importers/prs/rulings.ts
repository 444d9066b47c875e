import type { Candidate } from "@/lib/cases/add-cases";
import type { LabelEvent, LabelSource } from "@/lib/cases/case-schema";
import { listSets, readLabelEvents } from "@/lib/cases/read-set";
import { isRubricError } from "@/lib/errors";
import type { LabelOutcome } from "../github/verdict-mapping";

/** What one source makes of a PR, and its evidence. */
export interface Ruling {
  outcome: LabelOutcome;
  note: string;
}

/** Every set's label events: an importer is not told which set its findings go to. */
export function earlierLabels(repo: string): (id: string) => LabelEvent[] {
  const sets = listSets(repo).flatMap((set) => {
    try {
      return [readLabelEvents(repo, set)];
    } catch (error) {
      // The set being added to was read already, and a fault in another is no reason to stop.
      if (isRubricError(error)) return [];
      throw error;
    }
  });
  return (id) => sets.flatMap((events) => events.get(id) ?? []);
}

/** The ruling's label or suggestion, and the withdrawal of any earlier one that it no longer supports. */
export function labelsOf(
  source: LabelSource,
  { outcome, note }: Ruling,
  earlier: readonly LabelEvent[],
): NonNullable<Candidate["labels"]> {
  return [false, true].flatMap((suggested): NonNullable<Candidate["labels"]> => {
    const voice = { source, note, ...(suggested && { suggested }) };
    if (outcome !== "none" && outcome.startsWith("suggest-") === suggested) {
      return [{ label: outcome.endsWith("pass") ? "pass" : "fail", ...voice }];
    }
    const hasSpoken = earlier.some((event) => event.source === source && !event.suggested === !suggested);
    return hasSpoken ? [{ label: null, ...voice }] : [];
  });
}
