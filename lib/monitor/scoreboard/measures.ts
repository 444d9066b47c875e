import type { Rate } from "@/lib/base/stats/bounds";
import { formatCount, formatDollars, formatPercent } from "@/lib/base/text/format";
import type { Limits } from "@/lib/rubrics/version-schema";
import type { Tally } from "./tally";

export type LimitName = keyof Limits;

export interface Figure {
  title: string;
  meaning: string;
  unit: keyof typeof FORMATS;
  read(tally: Tally): Rate | number | null;
}

/** A figure that a release can set a limit on. */
export interface Measure extends Figure {
  limit: LimitName;
  /** The limit is the least that is wanted, not the most. */
  isFloor?: true;
  /** What to do once it is past its limit. */
  action: string;
}

export const FORMATS = {
  share: formatPercent,
  count: formatCount,
  ms: (ms: number): string => `${formatCount(Math.round(ms))} ms`,
  dollars: formatDollars,
};

export const MEASURES: readonly Measure[] = [
  {
    limit: "rejectionRate",
    title: "Rejections",
    meaning: "Rejected or sent for review, of the verdicts given.",
    unit: "share",
    read: ({ rejections }) => rejections,
    action:
      'Read the rejections. If they are wrong, dispute them and step back with "rubric release RUBRIC --mode warn".',
  },
  {
    limit: "minAddressedShare",
    title: "Addressed",
    meaning: "Fixed, of the rejected subjects that someone was told to repair, and whose end is known.",
    unit: "share",
    isFloor: true,
    read: ({ addressed }) => addressed,
    action: "People are not acting on it. Make the repair message say what to change, or retire the rubric.",
  },
  {
    limit: "disputedShare",
    title: "Disputed",
    meaning: "Disputed, of the rejected subjects.",
    unit: "share",
    read: ({ disputed }) => disputed,
    action:
      'Settle them with "rubric disputes RUBRIC", and publish a wording that gets the confirmed ones right.',
  },
  {
    limit: "minPrecision",
    title: "Precision",
    meaning: "Truly bad, of the rejected subjects that a person labelled.",
    unit: "share",
    isFloor: true,
    read: ({ precision }) => precision,
    action: 'Step back with "rubric release RUBRIC --mode warn", and calibrate again on the new labels.',
  },
  {
    limit: "duplicateShare",
    title: "Duplicates",
    meaning: "Rejections of a subject that an earlier check had already bounced.",
    unit: "share",
    read: ({ duplicates }) => duplicates,
    action: 'Make the repair message clearer, and give agents the output of "rubric rejections RUBRIC".',
  },
  {
    limit: "repeats",
    title: "Repeats",
    meaning: "Verdicts that make a mistake which was already disputed.",
    unit: "count",
    read: ({ repeats }) => repeats,
    action: 'Take the disputes in "rubric disputes RUBRIC" into a wording, and publish it.',
  },
  {
    limit: "uncheckedShare",
    title: "Unchecked",
    meaning: "No score, or a gate that could not tell, of all results.",
    unit: "share",
    read: ({ unchecked }) => unchecked,
    action: 'Run "rubric doctor" to find the missing key, report or judge.',
  },
  {
    limit: "latencyMs",
    title: "Latency",
    meaning: "95% of checks had no slower request than this.",
    unit: "ms",
    read: ({ latencyMs }) => latencyMs?.p95 ?? null,
    action: "Publish with a faster judge, or with a lower maxStateChars in judges.yaml.",
  },
  {
    limit: "weeklyCost",
    title: "Cost",
    meaning: "What the week's requests cost, at the judge's price.",
    unit: "dollars",
    read: ({ cost }) => cost,
    action: "Narrow the rubric's globs, or publish with a cheaper judge.",
  },
];

/** Null when there was nothing to measure. */
export function measuredValue({ read }: Figure, tally: Tally): number | null {
  const found = read(tally);
  if (found === null || typeof found === "number") return found;
  return found.of > 0 ? found.count / found.of : null;
}

/** The count, then for a rate its share and the range that the true share lies in, 95% sure. */
export function figureParts({ read, unit }: Figure, tally: Tally): [string, string?] {
  const found = read(tally);
  if (typeof found === "number") return [FORMATS[unit](found)];
  if (found === null || found.of === 0) return ["–"];
  const { count, of, interval } = found;
  return [
    `${formatCount(count)} of ${formatCount(of)}`,
    `${formatPercent(count / of)}, ${interval.map(formatPercent).join(" to ")}`,
  ];
}

export function describeFigure(measure: Figure, tally: Tally): string {
  const [count, rate] = figureParts(measure, tally);
  return rate ? `${count} (${rate})` : count;
}
