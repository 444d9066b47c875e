import type { Label } from "@/lib/base/files/label-schema";
import { passes } from "@/lib/base/stats/verdict";
import { formatThreshold, plural } from "@/lib/base/text/format";
import type { Split } from "@/lib/cases/case-schema";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import { isScored, modelOf, type Version } from "@/lib/rubrics/version-schema";
import { KINDS } from "@/lib/subjects/kinds";
import { LANGUAGES, type Language } from "@/lib/subjects/languages";
import { patternOf, type SelectorRule } from "@/lib/subjects/selectors";

export interface Flip {
  id: string;
  /** As the second version's evidence has them, or else the first's. */
  label: Label;
  split: Split;
  from: number;
  to: number;
  fixed: boolean;
}

/** What a version scored a case while it was live. */
export interface LaterScore {
  id: string;
  version: number;
  score: number;
}

export interface VersionDiff {
  from: Version;
  to: Version;
  settings: { name: string; from: string; to: string }[];
  /** Cases that both versions have scored. */
  shared: number;
  /** Cases that only one has, so that nothing is known of a flip. */
  unshared: number;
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

function describeRule(rule: SelectorRule): string {
  return patternOf(rule) ?? JSON.stringify(rule);
}

/** Nothing for a subject that is found without parsing. */
function describeLanguages(version: Version): string {
  const kind = KINDS[version.subject];
  if (!isScored(version) || kind.foundIn !== "file" || kind.finder.reads !== "syntax") return "";
  const { languages = [] } = selectionOfVersion(version);
  return languages.map((id) => LANGUAGES[id as Language]?.name ?? id).join(", ");
}

export function settingsOf(version: Version): Record<string, string> {
  const { passWhen, threshold, applies, repair, gates, role, subject, select } = version;
  return {
    Passes:
      threshold === undefined ? "" : `at ${formatThreshold(threshold)} or ${passWhen ? "more" : "less"}`,
    Model: isScored(version) ? modelOf(version) : "",
    Role: `${role}, on each ${subject}`,
    Selector: typeof select === "object" ? describeRule(select) : (select ?? ""),
    "Only when": applies.when ?? "",
    "Test names": applies.testNames?.join(", ") ?? "",
    Languages: describeLanguages(version),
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

function casesOf({ evidence }: Version) {
  return (["tune", "holdout"] as const).flatMap((split) =>
    evidence[split].cases.map(({ id, label, score }) => ({ id, label, split, score })),
  );
}

function verdictsOf(version: Version, later: readonly LaterScore[]) {
  const scored = [...later.filter((each) => each.version === version.version), ...casesOf(version)];
  return new Map(
    scored.flatMap(({ id, score }) =>
      score === null || !isScored(version) ? [] : [[id, { score, isPass: passes(score, version) }] as const],
    ),
  );
}

/** From scores that are on record, so it asks no judge and opens no holdout. */
export function diffVersions(from: Version, to: Version, later: readonly LaterScore[] = []): VersionDiff {
  const [before, after] = [settingsOf(from), settingsOf(to)];
  const [first, second] = [verdictsOf(from, later), verdictsOf(to, later)];
  const cases = [...new Map([...casesOf(from), ...casesOf(to)].map((each) => [each.id, each])).values()];
  const flips = cases.flatMap(({ id, label, split }) => {
    const [was, is] = [first.get(id), second.get(id)];
    return was && is && was.isPass !== is.isPass
      ? { id, label, split, from: was.score, to: is.score, fixed: is.isPass === (label === "pass") }
      : [];
  });
  return {
    from,
    to,
    settings: Object.entries(after).flatMap(([name, value]) =>
      before[name] === value ? [] : { name, from: before[name] ?? "", to: value },
    ),
    shared: cases.filter(({ id }) => first.has(id) && second.has(id)).length,
    unshared: cases.filter(({ id }) => first.has(id) !== second.has(id)).length,
    flips: flips.sort((a, b) => Number(a.fixed) - Number(b.fixed)),
  };
}

export function describeFlips({ shared, unshared, flips }: VersionDiff): string {
  const fixed = flips.filter((flip) => flip.fixed).length;
  const rest = unshared > 0 ? ` Left out: ${plural(unshared, "case")} that only one has scored.` : "";
  return `Of ${shared} cases that both have scored, ${fixed} fixed and ${flips.length - fixed} broken.${rest}`;
}
