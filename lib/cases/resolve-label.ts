import { sha256 } from "@/lib/files/hash";
import { LABEL_SOURCES, type Label, type LabelEvent, type LabelSource } from "./case-schema";

export interface LabelLine {
  text: string;
  value: LabelEvent;
}

export type StandingLabel = LabelEvent & { label: Label };

/** Oldest first. The hash settles a tie the same way on every branch. */
export function inTimeOrder(lines: readonly LabelLine[]): LabelEvent[] {
  return lines
    .toSorted(
      (a, b) => Date.parse(a.value.at) - Date.parse(b.value.at) || (sha256(a.text) < sha256(b.text) ? -1 : 1),
    )
    .map((line) => line.value);
}

/** One source's last word on a case, from events in time order. Suggestions do not count. */
export function latestFrom(events: readonly LabelEvent[], source: LabelSource): LabelEvent | undefined {
  return events.findLast((event) => event.source === source && !event.suggested);
}

export function resolveLabel(events: readonly LabelEvent[]): StandingLabel | undefined {
  return LABEL_SOURCES.map((source) => latestFrom(events, source)).find(
    (event): event is StandingLabel => event !== undefined && event.label !== null,
  );
}
