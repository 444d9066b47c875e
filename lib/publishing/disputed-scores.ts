import * as z from "zod";
import { isRubricError } from "@/lib/base/errors";
import { eventSchema, readEventsOfKind } from "@/lib/rubrics/events";
import type { LaterScore } from "./version-diff";

const disputeSchema = eventSchema.extend({
  kind: z.literal("dispute"),
  case: z.string(),
  version: z.int(),
  score: z.number(),
});

/** A dispute keeps the score that a live version gave to a case which its evidence never had. */
export function readDisputedScores(repo: string, rubric: string): LaterScore[] {
  try {
    return readEventsOfKind(repo, rubric, disputeSchema).map(({ case: id, version, score }) => ({
      id,
      version,
      score,
    }));
  } catch (error) {
    // Damaged events are reported where they are listed or added to, and must not hide the versions.
    if (isRubricError(error)) return [];
    throw error;
  }
}
