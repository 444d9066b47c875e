import { sha256 } from "@/lib/base/files/hash";
import { LABEL_SOURCES, type Label, type LabelSource } from "@/lib/base/files/label-schema";
import type { LabelEvent } from "./case-schema";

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

function isStanding(event: LabelEvent | undefined): event is StandingLabel {
  return event !== undefined && event.label !== null;
}

export function resolveLabel(events: readonly LabelEvent[]): StandingLabel | undefined {
  return LABEL_SOURCES.map((source) => latestFrom(events, source)).find(isStanding);
}

export function outranks(source: LabelSource, other: LabelSource): boolean {
  return LABEL_SOURCES.indexOf(source) < LABEL_SOURCES.indexOf(other);
}

/** Each source's standing label in order of precedence, then its standing suggestion. */
export function opinionsIn(events: readonly LabelEvent[]): StandingLabel[] {
  const offerFrom = (source: LabelSource) =>
    events.findLast((event) => event.source === source && event.suggested);
  return [
    ...LABEL_SOURCES.map((source) => latestFrom(events, source)),
    ...LABEL_SOURCES.map(offerFrom),
  ].filter(isStanding);
}

/** Each person's last label since the case was last settled, if they differ. */
export function disagreementIn(events: readonly LabelEvent[]): StandingLabel[] {
  const given = events.filter(({ source, suggested }) => source === "person" && !suggested);
  const since = given.slice(
    Math.max(
      0,
      given.findLastIndex(({ settles }) => settles),
    ),
  );
  const standing = [...new Map(since.map((event) => [event.by, event])).values()].filter(isStanding);
  return new Set(standing.map(({ label }) => label)).size > 1 ? standing : [];
}

/** A dispute is a label and a pin on offer. */
export function disputeIn(events: readonly LabelEvent[]): LabelEvent | undefined {
  return events.findLast(({ suggested, pinned }) => suggested && pinned);
}

/** A person's own note, else that of a sheet which does not contradict the label, else the label's evidence. */
export function noteIn(events: readonly LabelEvent[]): string | undefined {
  const [standing, sheet] = [resolveLabel(events), latestFrom(events, "file")];
  const isAgreed = sheet?.label === null || sheet?.label === standing?.label;
  return latestFrom(events, "person")?.note || (isAgreed ? (sheet?.note ?? standing?.note) : standing?.note);
}
