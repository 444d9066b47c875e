import { appendJsonl } from "@/lib/base/files/jsonl";
import { rubricFile } from "@/lib/base/files/layout";
import { gitUser } from "@/lib/base/git/repository";
import { readWaivers, standingWaiver } from "@/lib/rubrics/waivers";
import type { DisputeEvent } from "./dispute-event";

/** Ends the waiver of a disputed subject, if it has one. The waiver's own line stays, as the record. */
export function revokeWaiver(
  repo: string,
  rubric: string,
  { version, subject, place }: DisputeEvent,
  why: string,
): void {
  if (!standingWaiver(readWaivers(repo, rubric), version, subject)) return;
  appendJsonl(rubricFile(repo, rubric, "waivers.jsonl"), [
    { place, revoked: true, why, by: gitUser(repo), at: new Date().toISOString(), version, subject },
  ]);
}
