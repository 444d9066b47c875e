import { type DisputeEvent, readDisputeEvents } from "@/lib/rubrics/dispute-event";
import { listReleasedRubrics } from "@/lib/rubrics/versions";
import { restoreWaiver, revokeWaiver } from "@/lib/rubrics/waivers";
import type { LabelEvent } from "./case-schema";
import { readLabelEvents } from "./label-events";
import { disputeIn, latestFrom } from "./resolve-label";

export interface Ruling {
  /** A person's last word on the case since it was disputed. */
  given: LabelEvent | undefined;
  /** Their last word before that. */
  earlier: LabelEvent | undefined;
  isConfirmed: boolean;
  isOverruled: boolean;
}

export function rulingOn(repo: string, event: DisputeEvent): Ruling {
  const labels = readLabelEvents(repo, event.set).get(event.case) ?? [];
  const offer = disputeIn(labels);
  const since = offer ? labels.indexOf(offer) + 1 : 0;
  const given = latestFrom(labels.slice(since), "person");
  const isConfirmed = given?.label === event.label;
  return {
    given,
    earlier: latestFrom(labels.slice(0, since), "person"),
    isConfirmed,
    isOverruled: !!given?.label && !isConfirmed,
  };
}

const OVERRULED = "Its dispute was overruled.";

/** A waiver ends while a person sides with the verdict on its case, and comes back if they take that back. */
export function followRulings(repo: string, set: string, ids: readonly string[]): void {
  const labels = readLabelEvents(repo, set);
  const disputed = new Set(ids.filter((id) => disputeIn(labels.get(id) ?? [])));
  if (disputed.size === 0) return;
  for (const rubric of listReleasedRubrics(repo)) {
    for (const event of readDisputeEvents(repo, rubric)) {
      if (event.set !== set || !disputed.has(event.case)) continue;
      const follow = rulingOn(repo, event).isOverruled ? revokeWaiver : restoreWaiver;
      follow(repo, rubric, event, OVERRULED);
    }
  }
}
