import { formatScore, formatThreshold, plural } from "@/lib/base/text/format";
import { describeTruncation } from "@/lib/subjects/fit-state";
import { shownChallenge } from "../challenge-result";
import type { CheckReport, CheckResult } from "../check-result";

const WORDS = { pass: "pass", fail: "FAIL", advisory: "NEEDS REVIEW", unchecked: "NOT CHECKED" };
/** Past this many, passes are counted and not listed, so that an agent sees the failures. */
const PASSES_LISTED = 10;

export function verdictWord({ verdict, gate, challenge }: CheckResult): string {
  if (challenge?.downgraded) return "ADVISORY";
  return gate?.status === "unknown" ? "UNKNOWN" : WORDS[verdict];
}

export function resultLine(result: CheckResult): string {
  const { path, line, score, headline, cut, gate } = result;
  const place = path === null ? undefined : line === null ? path : `${path}:${line}`;
  if (gate) {
    const output = gate.output?.trimEnd().replace(/^/gm, "    ");
    return [`  gate ${gate.kind}  ${verdictWord(result)}  ${headline}`, ...(output ? [output] : [])].join(
      "\n",
    );
  }
  const title = path === null ? "" : `  ${headline}`;
  const challenge = shownChallenge(result.challenge);
  const note = cut ? `  (cut: ${describeTruncation(cut)})` : "";
  return `  ${place ?? "(this change)"}  ${formatScore(score)}  ${verdictWord(result)}${title}${note}${challenge ? `\n    ${challenge}` : ""}`;
}

function sectionOf(results: CheckResult[]): string[] {
  const [first] = results;
  if (!first) return [];
  const passed = results.filter(({ verdict }) => verdict === "pass");
  const listed =
    passed.length > PASSES_LISTED ? results.filter(({ verdict }) => verdict !== "pass") : results;
  const threshold = results.find((result) => result.threshold !== null)?.threshold;
  const unanswered = results.filter(({ error, gate }) => error && !gate);
  const policy = unanswered.some(({ blocking }) => blocking) ? "stops" : "allows";
  return [
    `${first.rubric} v${first.version} (${first.mode}${typeof threshold === "number" ? `, threshold ${formatThreshold(threshold)}` : ""})`,
    ...listed.map(resultLine),
    ...[...new Set(results.flatMap(({ repair }) => repair ?? []))].flatMap((repair) => [
      "",
      repair.trimEnd(),
    ]),
    ...[...new Set(unanswered.map(({ error }) => error))].map(
      (error) => `Not checked: ${error} The release ${policy} an unchecked commit.`,
    ),
    "",
  ];
}

/** Each repair message stands once for each rubric, unchanged. Rubrics in shadow print nothing. */
export function textReport({ results, live }: Pick<CheckReport, "results" | "live">): string {
  if (live === 0) return 'Nothing to check: no rubric is live. Make one live with "rubric publish".';
  const shown = results.filter(({ mode }) => mode !== "shadow");
  if (results.length === 0) return "Nothing to check: no live rubric applies here.";
  if (shown.length === 0) return `${plural(results.length, "verdict")} logged in shadow.`;

  const rubrics = [...new Set(shown.map(({ rubric }) => rubric))];
  const tally = { pass: "passed", fail: "failed", advisory: "for review", unchecked: "not checked" };
  const counts = Object.entries(tally).flatMap(([verdict, word]) => {
    const count = shown.filter((result) => result.verdict === verdict).length;
    return count > 0 ? [`${count} ${word}`] : [];
  });
  const isRejected = shown.some(({ blocking }) => blocking);
  const isLetThrough = !isRejected && shown.some(({ verdict }) => verdict !== "pass");
  return [
    ...rubrics.flatMap((rubric) => sectionOf(shown.filter((result) => result.rubric === rubric))),
    `${counts.join(", ")}.${isRejected ? " Rejected." : isLetThrough ? " Let through." : ""}`,
  ].join("\n");
}
