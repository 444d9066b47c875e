import type { LabelEvent } from "@/lib/cases/case-schema";
import { readLabelEvents } from "@/lib/cases/label-events";
import { disputeIn, latestFrom } from "@/lib/cases/resolve-label";
import type { DisputeEvent } from "./dispute-event";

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
