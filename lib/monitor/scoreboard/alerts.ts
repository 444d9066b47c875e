import { plural } from "@/lib/base/text/format";
import type { Release } from "@/lib/rubrics/version-schema";
import { hasExpired } from "@/lib/rubrics/versions";
import { STALLED_AFTER_DAYS } from "../disputes/dispute-stages";
import { describeFigure, FORMATS, type LimitName, MEASURES, type Measure, measuredValue } from "./measures";
import type { Week } from "./read-scoreboard";
import { DAY_MS } from "./weeks";

const EXPIRING_WITHIN_DAYS = 14;

export interface Alert {
  kind: LimitName | "stalled" | "expiring" | "expired";
  message: string;
  action: string;
  week?: string;
  value?: number;
  limit?: number;
}

function breachIn({ week, total, versions }: Week, measure: Measure, release: Release): Alert | undefined {
  const limit = release.limits?.[measure.limit];
  // A new version answers for its own verdicts, but money is spent whichever version spent it.
  const tally =
    measure.unit === "dollars" ? total : versions.find(({ version }) => version === release.version);
  const value = tally ? measuredValue(measure, tally) : null;
  if (limit === undefined || !tally || value === null) return undefined;
  const isPast = (figure: number) => (measure.isFloor ? figure < limit : figure > limit);
  if (!isPast(value)) return undefined;
  const found = measure.read(tally);
  const doubt =
    typeof found === "object" && !found?.interval.every(isPast) ? " With so few, this may be chance." : "";
  const past = `${measure.isFloor ? "under" : "over"} the limit of ${FORMATS[measure.unit](limit)}`;
  return {
    kind: measure.limit,
    message: `${measure.title} in ${week}: ${describeFigure(measure, tally)}, ${past}.${doubt}`,
    action: measure.action,
    week,
    value,
    limit,
  };
}

function expiryAlert(release: Release): Alert | undefined {
  const { expires } = release;
  const action = 'Audit what it passed, then run "rubric release RUBRIC --renew".';
  if (hasExpired(release))
    return { kind: "expired", message: `The release expired after ${expires}, so it only logs.`, action };
  if (expires && Date.parse(expires) - Date.now() <= EXPIRING_WITHIN_DAYS * DAY_MS)
    return { kind: "expiring", message: `The release expires after ${expires}.`, action };
  return undefined;
}

function stalledAlert(stalled: number): Alert | undefined {
  if (stalled === 0) return undefined;
  return {
    kind: "stalled",
    message: `${plural(stalled, "dispute has", "disputes have")} not moved for over ${STALLED_AFTER_DAYS} days.`,
    action: 'Take the next step that "rubric disputes RUBRIC" names.',
  };
}

/** Limits are held against this week and the last, so that a report on Monday still sees a whole week. */
export function alertsOf(rubric: string, release: Release, weeks: readonly Week[], stalled: number): Alert[] {
  const breaches = MEASURES.map((measure) =>
    weeks
      .slice(-2)
      .map((week) => breachIn(week, measure, release))
      .findLast(Boolean),
  );
  return [expiryAlert(release), stalledAlert(stalled), ...breaches].flatMap((alert) =>
    alert ? { ...alert, action: alert.action.replaceAll("RUBRIC", rubric) } : [],
  );
}
