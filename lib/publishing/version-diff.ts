import type { Label } from "@/lib/base/files/label-schema";
import { passes } from "@/lib/base/stats/verdict";
import { formatThreshold } from "@/lib/base/text/format";
import type { Split } from "@/lib/cases/case-schema";
import { isJudged, type Version } from "@/lib/rubrics/version-schema";

export interface Flip {
  id: string;
  /** As the second version's evidence has them. */
  label: Label;
  split: Split;
  from: number;
  to: number;
  fixed: boolean;
}

export interface VersionDiff {
  from: Version;
  to: Version;
  settings: { name: string; from: string; to: string }[];
  /** Cases that both versions' evidence has a score for. */
  shared: number;
  /** Broken verdicts first. */
  flips: Flip[];
}

function describeChallenge({ challenge }: Version): string {
  if (!challenge) return "";
  const { question, threshold, judge, context } = challenge;
  return [
    question.statement,
    ...question.trueWhen.map((line) => `true: ${line}`),
    ...question.falseWhen.map((line) => `false: ${line}`),
    `Refutes at ${formatThreshold(threshold)} or more${context === "file" ? ", with the whole file" : ""}, by ${judge.model}`,
  ].join("\n");
}

export function settingsOf(version: Version): Record<string, string> {
  const { passWhen, threshold, judge, applies, repair, gates, role, subject } = version;
  return {
    Passes:
      threshold === undefined ? "" : `at ${formatThreshold(threshold)} or ${passWhen ? "more" : "less"}`,
    Model: judge?.model ?? "",
    Role: `${role}, on each ${subject}`,
    Files: [...applies.include, ...applies.exclude.map((glob) => `!${glob}`)].join(", "),
    Gates: gates
      .map(({ kind, ...limits }) => `${kind} ${JSON.stringify({ ...limits, repair: undefined })}`)
      .join("\n"),
    Challenge: describeChallenge(version),
    Repair: [repair, ...gates.flatMap((gate) => (typeof gate.repair === "string" ? gate.repair : []))]
      .map((text) => text.trim())
      .join("\n"),
  };
}

function verdictsOf(version: Version) {
  if (!isJudged(version)) return [];
  return (["tune", "holdout"] as const).flatMap((split) =>
    version.evidence[split].cases.flatMap(({ id, label, score }) =>
      score === null ? [] : { id, label, split, score, isPass: passes(score, version) },
    ),
  );
}

/** From the evidence that the two files hold, so it asks no judge and opens no holdout. */
export function diffVersions(from: Version, to: Version): VersionDiff {
  const [before, after] = [settingsOf(from), settingsOf(to)];
  const earlier = new Map(verdictsOf(from).map((each) => [each.id, each]));
  const shared = verdictsOf(to).filter(({ id }) => earlier.has(id));
  const flips = shared.flatMap(({ id, label, split, score, isPass }) => {
    const was = earlier.get(id);
    return was && was.isPass !== isPass
      ? { id, label, split, from: was.score, to: score, fixed: isPass === (label === "pass") }
      : [];
  });
  return {
    from,
    to,
    settings: Object.entries(after).flatMap(([name, value]) =>
      before[name] === value ? [] : { name, from: before[name] ?? "", to: value },
    ),
    shared: shared.length,
    flips: flips.sort((a, b) => Number(a.fixed) - Number(b.fixed)),
  };
}

export function describeFlips({ shared, flips }: VersionDiff): string {
  const fixed = flips.filter((flip) => flip.fixed).length;
  return `Of ${shared} cases that both have scored, ${fixed} fixed and ${flips.length - fixed} broken.`;
}
