import type { AuditFigures } from "@/lib/audits/figures";
import { describeRate, type Rate } from "@/lib/base/stats/bounds";
import { plural } from "@/lib/base/text/format";

export const ANSWER_WORDS = { pass: "Good", fail: "Bad", unsure: "Unsure" };

export function describeShare({ count, of }: Rate): string {
  return of === 0 ? "none decided" : describeRate(count, of);
}

/** Each figure's name and value. */
export function describeFigures(figures: AuditFigures): [string, string][] {
  const { trulyGood, unsure, shadowRejected, trulyBad, agreement, kappa, raters } = figures;
  const beyondChance =
    kappa === null ? "no kappa, as every answer was the same" : `kappa ${kappa.toFixed(2)}`;
  const noAgreement = raters.length > 1 ? "they decided no subject in common" : "takes a second rater";
  const rows: ([string, string] | null)[] = [
    [
      "Passed, and truly good",
      describeShare(trulyGood) + (unsure > 0 ? `; ${plural(unsure, "subject")} left out as unsure` : ""),
    ],
    shadowRejected && ["Would have been let through, and people rejected it", describeShare(shadowRejected)],
    trulyBad && ["Rejected, and truly bad", describeShare(trulyBad)],
    ["Raters agree", agreement ? `${describeShare(agreement)}; ${beyondChance}` : noAgreement],
  ];
  return rows.filter((row) => row !== null);
}
