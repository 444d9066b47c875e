import { appendFileSync } from "node:fs";
import { groupBy } from "@/lib/base/group-by";
import { formatCount, formatScore, formatThreshold } from "@/lib/base/text/format";
import { asBlock, asCode } from "@/lib/base/text/markdown";
import { shownChallenge } from "@/lib/checks/challenge-result";
import { type CheckResult, isAboutMessage } from "@/lib/checks/check-result";
import { describeWaiver, verdictWord } from "@/lib/checks/reports/text-report";
import type { Risk } from "@/lib/checks/risk";
import { type ActionOutcome, verdictOf } from "./outcome";

/** GitHub takes 1 MiB of summary and 65,536 characters of comment. */
export const SUMMARY_BYTES = 1_000_000;
export const COMMENT_BYTES = 60_000;

const HEADINGS = {
  fail: "failed, and let through",
  unchecked: "NOT CHECKED",
  advisory: "needs review",
  pass: "passed",
  none: "nothing to check",
};

function resultBlocks(result: CheckResult): string[] {
  const { path, line, score, threshold, headline, gate } = result;
  const challenge = shownChallenge(result.challenge);
  const waiver = describeWaiver(result);
  const parts = [
    `**${verdictWord(result)}**`,
    gate && `gate ${asCode(gate.kind)}`,
    isAboutMessage(result) && "commit message",
    path !== null && asCode(line === null ? path : `${path}:${line}`),
    score !== null && `${formatScore(score)} against ${formatThreshold(threshold ?? 0)}`,
    headline && asCode(headline),
    challenge && asCode(challenge),
    waiver && asCode(waiver),
  ];
  return [`- ${parts.filter(Boolean).join(" · ")}`, ...(gate?.output ? [asBlock(gate.output)] : [])];
}

function rubricBlocks(results: CheckResult[]): string[] {
  const [first] = results;
  if (!first) return [];
  const open = results.filter(({ verdict }) => verdict !== "pass");
  const advice = open.flatMap(({ repair, error, gate }) => [repair, gate ? undefined : error]);
  return [
    `### ${asCode(first.rubric)} v${first.version} (${first.mode})`,
    `${formatCount(results.length - open.length)} of ${formatCount(results.length)} passed.`,
    // Before the list, which is what a long report loses.
    ...[...new Set(advice)].flatMap((text) => (text ? asBlock(text) : [])),
    ...open.flatMap(resultBlocks),
  ];
}

function riskBlocks({ safe, eligible, reasons }: Risk): string[] {
  const score = safe === null ? "" : `safe ${formatScore(safe)}, `;
  return [
    `Merge risk: ${score}**${eligible ? "eligible" : "needs review"}**.`,
    ...(reasons.length > 0 ? [asBlock(reasons.join("\n"))] : []),
  ];
}

/** Whole blocks only, so that no fence is left open. */
function within(blocks: string[], bytes: number): string[] {
  let room = bytes - 200;
  const kept = blocks.filter((block) => {
    const size = Buffer.byteLength(block) + 2;
    if (size > room) return false;
    room -= size;
    return true;
  });
  return kept.length < blocks.length
    ? [...kept, "The report is cut short. The step's log has all of it."]
    : kept;
}

export function markdownOf(outcome: ActionOutcome, bytes: number): string {
  const { results, emptyReason, warnings, risk } = outcome;
  const blocks = [
    `## Rubrics: ${results.some(({ blocking }) => blocking) ? "rejected" : HEADINGS[verdictOf(outcome)]}`,
    ...(results.length === 0 ? [emptyReason] : []),
    ...warnings.map(asBlock),
    ...(risk ? riskBlocks(risk) : []),
    ...[...groupBy(results, ({ rubric }) => rubric).values()].flatMap(rubricBlocks),
  ];
  return `${within(blocks, bytes).join("\n\n")}\n`;
}

export function writeSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}
