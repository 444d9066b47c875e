import * as z from "zod";
import { labelSchema } from "@/lib/base/files/label-schema";
import { eventSchema, readEventsOfKind } from "./events";

export const proposalSchema = z.object({ side: z.enum(["trueWhen", "falseWhen"]), line: z.string() });
export type Proposal = z.infer<typeof proposalSchema>;

export const disputeEventSchema = eventSchema.extend({
  kind: z.literal("dispute"),
  set: z.string(),
  case: z.string(),
  unmaskedId: z.string().optional(),
  subject: z.string(),
  /** What the verdict should have been. */
  label: labelSchema,
  why: z.string(),
  version: z.int(),
  run: z.string(),
  score: z.number().nullable(),
  place: z.string(),
  headline: z.string(),
  proposal: proposalSchema,
  /** Its code was let through by a waiver. */
  waived: z.boolean().optional(),
});
export type DisputeEvent = z.infer<typeof disputeEventSchema>;

const withdrawalSchema = eventSchema.extend({
  kind: z.literal("dispute-withdrawn"),
  case: z.string(),
  disputedAt: z.string(),
});

/** Each case's latest dispute, unless that was withdrawn. Oldest first. */
export function readDisputeEvents(repo: string, rubric: string): DisputeEvent[] {
  const latest = new Map(
    readEventsOfKind(repo, rubric, disputeEventSchema).map((event) => [event.case, event]),
  );
  for (const withdrawal of readEventsOfKind(repo, rubric, withdrawalSchema))
    if (latest.get(withdrawal.case)?.at === withdrawal.disputedAt) latest.delete(withdrawal.case);
  return [...latest.values()];
}
