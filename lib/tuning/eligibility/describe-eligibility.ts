import type { Rate } from "@/lib/base/stats/bounds";
import { formatPercent, plural } from "@/lib/base/text/format";
import { rangeText } from "../figures/describe";
import type { Eligibility, Share } from "./eligibility";

export const SHARE_COLUMNS = [
  "Eligible by",
  "Split",
  "Eligible",
  "Bad, of the labelled eligible",
  "Let through, of the bad",
];

function describeShare({ count, of, interval }: Rate): string {
  if (of === 0) return "0 of 0";
  return `${count} of ${of}, ${formatPercent(count / of)} (${rangeText(interval)})`;
}

export function shareCells({ name, split, eligible, bad, missed }: Share): string[] {
  return [name, split === "all" ? "both" : split, ...[eligible, bad, missed].map(describeShare)];
}

export function describeStops({ stops, unknown }: Eligibility["gates"][number]): string {
  if (!stops) return "needs more than the diff";
  return stops.of === 0 ? "" : `stops ${describeShare(stops)}${unknown > 0 ? `; ${unknown} as unknown` : ""}`;
}

/** What the shares rest on and leave out. */
export function eligibilityNotes({
  changes,
  outside,
  modelLabelled,
  gates,
  unscored,
  shares,
}: Eligibility): string {
  const unapplied = gates.filter(({ stops }) => !stops).length;
  return [
    `Over ${plural(changes, "imported change")}${modelLabelled > 0 ? ` (${modelLabelled} model-labelled)` : ""}; ranges are 95% sure.`,
    outside > 0 && `The rubric's globs leave out ${outside} more.`,
    unapplied > 0 &&
      `${plural(unapplied, "gate")} could not be applied to a diff, so the true share may be lower.`,
    unscored > 0 && `${plural(unscored, "change")} with no score counted as not eligible.`,
    shares.length > 1 && "The wording was tuned on this split, which flatters it.",
  ]
    .filter(Boolean)
    .join(" ");
}
