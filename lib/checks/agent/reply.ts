import { groupBy } from "@/lib/base/group-by";
import { oneLine } from "@/lib/base/text/format";
import { shownChallenge } from "../challenge-result";
import { type CheckResult, isAboutMessage } from "../check-result";
import { resultLine, verdictWord } from "../reports/text-report";

/** What an agent reads: `reason` goes to the agent, and `systemMessage` to the person. */
export interface HookReply {
  decision?: "block";
  reason?: string;
  systemMessage?: string;
}

/** Together under the 10,000 characters past which Claude Code moves text to a file. */
const REASON_CHARS = 7000;
const MESSAGE_CHARS = 2000;

/** How every reason starts, by which one is known when it comes back as a prompt. */
export const SENT_BACK = "A check on your changes failed (attempt ";
const REWORD =
  'To fix a message, reword its commit, as with "git commit --amend". If it has been pushed, ask the user first.';

function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** One line for each notice, whatever the names in it hold. */
export function tellPerson(notices: readonly string[]): HookReply {
  const lines = [...new Set(notices)].map(
    (notice) => `rubric: ${oneLine(clip(notice, 600).replace(/\r?\n/g, " "))}`,
  );
  return lines.length > 0 ? { systemMessage: clip(lines.join("\n"), MESSAGE_CHARS) } : {};
}

export function placeOf(result: CheckResult): string {
  const { rubric, gate, path, line, headline } = result;
  if (gate) return `${rubric}, gate ${gate.kind}`;
  if (isAboutMessage(result)) return `${rubric}, commit message "${headline}"`;
  return path === null ? rubric : `${rubric} at ${path}:${line}`;
}

/** For a result that did not pass and that the agent is not sent back for. */
export function noticeOf(result: CheckResult): string {
  const { rubric, gate, error, headline, mode } = result;
  if (gate) return `${verdictWord(result)} (${mode}): ${placeOf(result)}: ${headline}`;
  if (error) return `NOT CHECKED: ${rubric}: ${error}`;
  const challenge = shownChallenge(result.challenge);
  return `${verdictWord(result)} (${mode}): ${placeOf(result)}${challenge ? `. ${challenge}` : ""}`;
}

function sectionOf(failures: readonly CheckResult[], room: number): string {
  const repairs = [...new Set(failures.flatMap(({ repair }) => repair?.trimEnd() ?? []))].join("\n\n");
  const lines = [`${failures[0]?.rubric} v${failures[0]?.version}`];
  let left = room - repairs.length;
  for (const [index, failure] of failures.entries()) {
    const line = clip(resultLine(failure), Math.max(300, Math.min(left, room / 2)));
    left -= line.length + 1;
    if (left < 0 && index > 0) {
      lines.push(`  and ${failures.length - index} more, which the next check will list`);
      break;
    }
    lines.push(line);
  }
  return `${lines.join("\n")}\n\n${repairs}`;
}

/** When space runs out, places go before any repair message does. */
export function sendBack(failures: readonly CheckResult[], attempt: number, most: number): HookReply {
  const versions = [...groupBy(failures, ({ rubric, version }) => `${rubric} ${version}`).values()];
  const room = (REASON_CHARS - 450) / versions.length - 150;
  const parts = [
    `${SENT_BACK}${attempt} of ${most}). Fix the code, and it is checked again. Editing rubrics/ does not change this check. If the verdict is wrong, say so to the user.`,
    ...(failures.some(isAboutMessage) ? [REWORD] : []),
    ...versions.map((own) => sectionOf(own, room)),
  ];
  return { decision: "block", reason: clip(parts.join("\n\n"), REASON_CHARS) };
}
