import { groupBy } from "@/lib/base/group-by";
import { formatCount, formatScore, formatThreshold, oneLine, plural, someOf } from "@/lib/base/text/format";
import { describeTruncation } from "@/lib/subjects/fit-state";
import { shownChallenge } from "../challenge-result";
import {
  type CheckReport,
  type CheckResult,
  isAboutMessage,
  type SkippedFile,
  wholeChangeName,
} from "../check-result";

const WORDS = { pass: "pass", fail: "FAIL", advisory: "NEEDS REVIEW", unchecked: "NOT CHECKED" };
/** Past this many, results that say the same are counted and not listed, so that an agent sees the failures. */
const ALIKE_LISTED = 10;

export function verdictWord({ verdict, gate, challenge, waived }: CheckResult): string {
  if (waived) return "WAIVED";
  if (challenge?.downgraded) return "ADVISORY";
  return gate?.status === "unknown" ? "UNKNOWN" : WORDS[verdict];
}

export function describeWaiver({ waived }: Pick<CheckResult, "waived">): string | undefined {
  return waived && `Waived by ${waived.by ?? "someone"}: ${waived.why.replace(/\s+/g, " ")}`;
}

export function resultLine(result: CheckResult): string {
  const { path, line, score, headline, cut, gate } = result;
  const place = path === null ? undefined : line === null ? path : `${path}:${line}`;
  if (gate) {
    const output = gate.output?.trimEnd().split(/\r?\n/) ?? [];
    return [
      `  gate ${gate.kind}  ${verdictWord(result)}  ${headline}`,
      ...output.map((each) => `    ${each}`),
    ]
      .map(oneLine)
      .join("\n");
  }
  const title = (path === null && !isAboutMessage(result)) || !headline ? "" : `  ${headline}`;
  const aside = describeWaiver(result) ?? shownChallenge(result.challenge);
  const note = cut ? `  (cut: ${describeTruncation(cut)})` : "";
  const lines = [
    `  ${place ?? wholeChangeName(result)}  ${formatScore(score)}  ${verdictWord(result)}${title}${note}`,
  ];
  return [...lines, ...(aside ? [`    ${aside}`] : [])].map(oneLine).join("\n");
}

/** Unchecked subjects, by their reason. */
export function uncheckedGroups(results: readonly CheckResult[]): CheckResult[][] {
  const unanswered = results.filter(({ error, gate }) => error && !gate);
  return [...groupBy(unanswered, ({ rubric, error }) => `${rubric} ${error}`).values()];
}

export function isTooManyToList(alike: readonly CheckResult[]): boolean {
  return alike.length > ALIKE_LISTED;
}

/** A line for each rubric that passed files over. Rubrics in shadow print nothing. */
export function skippedLines(skipped: readonly SkippedFile[]): string[] {
  const shown = skipped.filter(({ mode }) => mode !== "shadow");
  return [...groupBy(shown, ({ rubric }) => rubric)].map(([rubric, files]) => {
    const reasons = [...groupBy(files, ({ reason }) => reason)].map(
      ([reason, alike]) =>
        `${someOf(
          alike.map(({ path }) => path),
          ALIKE_LISTED,
        )} (${reason})`,
    );
    return oneLine(`Passed over by ${rubric}: ${reasons.join("; ")}.`);
  });
}

function sectionOf(results: CheckResult[]): string[] {
  const [first] = results;
  if (!first) return [];
  const passed = results.filter(({ verdict }) => verdict === "pass");
  const unchecked = uncheckedGroups(results);
  const counted = new Set([passed, ...unchecked].filter(isTooManyToList).flat());
  const threshold = results.find((result) => result.threshold !== null)?.threshold;
  const policy = unchecked.flat().some(({ blocking }) => blocking) ? "stops" : "allows";
  return [
    `${first.rubric} v${first.version} (${first.mode}${typeof threshold === "number" ? `, threshold ${formatThreshold(threshold)}` : ""})`,
    ...results.filter((result) => !counted.has(result)).map(resultLine),
    ...[...new Set(results.flatMap(({ repair }) => repair ?? []))].flatMap((repair) => [
      "",
      repair.trimEnd(),
    ]),
    ...unchecked.map((alike) => {
      const share = isTooManyToList(alike)
        ? ` (${formatCount(alike.length)} of ${formatCount(results.length)})`
        : "";
      return oneLine(`Not checked${share}: ${alike[0]?.error} The release ${policy} an unchecked commit.`);
    }),
    "",
  ];
}

/** Each repair message stands once for each rubric, unchanged. Rubrics in shadow print nothing. */
export function textReport({
  results,
  skipped,
  live,
}: Pick<CheckReport, "results" | "skipped" | "live">): string {
  if (live === 0) return 'Nothing to check: no rubric is live. Make one live with "rubric publish".';
  const shown = results.filter(({ mode }) => mode !== "shadow");
  const passedOver = skippedLines(skipped);
  if (shown.length === 0 && passedOver.length > 0) return passedOver.join("\n");
  if (results.length === 0) return "Nothing to check: no live rubric applies here.";
  if (shown.length === 0) return `${plural(results.length, "verdict")} logged in shadow.`;

  const tally = { pass: "passed", fail: "failed", advisory: "for review", unchecked: "not checked" };
  const counts = Object.entries(tally).flatMap(([verdict, word]) => {
    const count = shown.filter((result) => result.verdict === verdict).length;
    return count > 0 ? [`${formatCount(count)} ${word}`] : [];
  });
  const isRejected = shown.some(({ blocking }) => blocking);
  const isLetThrough = !isRejected && shown.some(({ verdict }) => verdict !== "pass");
  return [
    ...[...groupBy(shown, ({ rubric }) => rubric).values()].flatMap(sectionOf),
    ...passedOver,
    `${counts.join(", ")}.${isRejected ? " Rejected." : isLetThrough ? " Let through." : ""}`,
  ].join("\n");
}
