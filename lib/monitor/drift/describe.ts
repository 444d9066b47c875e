import { formatScore, plural } from "@/lib/text/format";
import type { Verification, VerifiedCase } from "./verify";

function headlineOf({ status, offline, rescored, cases, calibratedModel }: Verification): string {
  if (status === "failed") return "does not hold.";
  if (status === "unfinished")
    return `is not verified: the judge answered for ${rescored} of ${plural(cases, "case")}.`;
  if (calibratedModel === null)
    return "matches its hash. It has gates alone, so there is nothing to rescore.";
  return offline
    ? `matches its hash, and its evidence of ${plural(cases, "case")} adds up. No judge was asked.`
    : `holds: ${calibratedModel} rescored ${plural(rescored, "case")}, and no verdict flipped beyond repeat noise.`;
}

/** The outcome, then each reason that is not a list of cases. */
export function describeVerification(found: Verification): string[] {
  const { rubric, version, models, calibratedModel, unscored } = found;
  const others = models.filter((model) => model !== calibratedModel);
  return [
    `${rubric} v${version} ${headlineOf(found)}`,
    ...(found.modelChanged
      ? [
          `The model has changed from ${calibratedModel} to ${others.join(", ")}. Name the old one in judges.yaml, or run and publish again.`,
        ]
      : []),
    ...found.problems,
    ...[...new Set(unscored.flatMap(({ error }) => error ?? []))].slice(0, 3),
  ];
}

export function caseListsOf(found: Verification): { title: string; cases: VerifiedCase[] }[] {
  const noise = `repeat noise of ${formatScore(found.noise)}`;
  return [
    { title: "Pinned, and judged wrongly: fix the wording and publish", cases: found.pinnedFailures },
    { title: `Flipped beyond ${noise}: the judge no longer answers as it did`, cases: found.flipped },
    { title: `Unsteady, within ${noise}`, cases: found.unsteady },
    // When the judge is down, its one error says more than every case would.
    { title: "Not scored", cases: found.rescored > 0 ? found.unscored : [] },
  ].filter(({ cases }) => cases.length > 0);
}
