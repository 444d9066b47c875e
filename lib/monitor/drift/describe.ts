import { formatScore, plural } from "@/lib/base/text/format";
import type { DriftReport, VerifiedCase } from "./drift-report";
import type { Verification } from "./verify";

const ERRORS_SHOWN = 3;

interface CaseList {
  title: string;
  cases: VerifiedCase[];
}

const answeredFor = ({ rescored, cases }: DriftReport) => `${rescored} of ${plural(cases, "case")}`;

function headlineOf(found: Verification): string {
  const { status, offline, rescored, cases, calibratedModel, challenge } = found;
  if (status === "failed") return "does not hold.";
  if (status === "unfinished") {
    const second = challenge ? `, and the challenge's for ${answeredFor(challenge)}` : "";
    return `is not verified: the judge answered for ${answeredFor(found)}${second}.`;
  }
  if (calibratedModel === null)
    return "matches its hash. It has gates alone, so there is nothing to rescore.";
  const second = challenge ? ` (and ${challenge.cases} of the challenge)` : "";
  return offline
    ? `matches its hash, and its evidence of ${plural(cases, "case")}${second} adds up. No judge was asked.`
    : `holds: ${calibratedModel} rescored ${plural(rescored, "case")}${second}, and no verdict flipped beyond repeat noise.`;
}

function modelChange(whose: string, drift: DriftReport | null): string[] {
  if (!drift?.modelChanged) return [];
  const { models, calibratedModel } = drift;
  const others = models.filter((model) => model !== calibratedModel);
  return [
    `${whose} has changed from ${calibratedModel} to ${others.join(", ")}. Name the old one in judges.yaml, or run and publish again.`,
  ];
}

/** The outcome, then each reason that is not a list of cases. */
export function describeVerification(found: Verification): string[] {
  const unscored = [...found.unscored, ...(found.challenge?.unscored ?? [])];
  return [
    `${found.rubric} v${found.version} ${headlineOf(found)}`,
    ...modelChange("The model", found),
    ...modelChange("The challenge's model", found.challenge),
    ...found.problems,
    ...[...new Set(unscored.flatMap(({ error }) => error ?? []))].slice(0, ERRORS_SHOWN),
  ];
}

function listsOf(drift: DriftReport, prefix = ""): CaseList[] {
  const noise = `repeat noise of ${formatScore(drift.noise)}`;
  return [
    { title: "Pinned, and judged wrongly: fix the wording and publish", cases: drift.pinnedFailures },
    { title: `Flipped beyond ${noise}: the judge no longer answers as it did`, cases: drift.flipped },
    { title: `Unsteady, within ${noise}`, cases: drift.unsteady },
    // When the judge is down, its one error says more than every case would.
    { title: "Not scored", cases: drift.rescored > 0 ? drift.unscored : [] },
  ].flatMap(({ title, cases }) => (cases.length > 0 ? { title: prefix + title, cases } : []));
}

export function caseListsOf(found: Verification): CaseList[] {
  return [...listsOf(found), ...(found.challenge ? listsOf(found.challenge, "The challenge. ") : [])];
}
