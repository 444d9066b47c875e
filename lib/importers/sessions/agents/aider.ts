import { readLines } from "../read-lines";
import type { Edit, ReadingFaults, SessionEvent, Transcript } from "../session-event";
import { changeInReply } from "./aider-reply";

export const AIDER_START = "# aider chat started at ";

/** An answer for a whole group of questions is logged like a prompt. */
const ANSWERED_QUESTION = /\(Y\)es\/\(N\)o.*\[(Yes|No)\]:/;

function typedText(lines: readonly string[]): string {
  const text = lines
    .filter((line) => !ANSWERED_QUESTION.test(line))
    .join("\n")
    .replace(/^\/(ask|code|architect)\s+/, "")
    .trim();
  return text === "<blank>" || /^[/!]/.test(text) ? "" : text;
}

/** One file holds every session. An edit counts only once Aider says that it applied it. */
export async function* readAider({ file }: Transcript, faults: ReadingFaults): AsyncGenerator<SessionEvent> {
  let at = "";
  let count = 0;
  let fence = "";
  let typed: string[] = [];
  let reply: string[] = [];
  let applied: Edit[] = [];
  let isReplyUsed = false;

  function* flush(commit?: string): Generator<SessionEvent> {
    const text = typedText(typed);
    if (text) yield { kind: "message", text, at };
    for (const edit of applied) yield { ...edit, commit, at };
    typed = [];
    applied = [];
  }

  for await (const line of readLines(file, faults)) {
    // Aider ends its own lines with two spaces; the model's headings and quotes have none.
    const isAiders = line.endsWith("  ");
    const isOutput =
      line.startsWith("> ") && (!fence || (isAiders && /^> (Applied edit|Tokens:|\^C)/.test(line)));
    if (line.startsWith(AIDER_START)) {
      yield* flush();
      at = line.slice(AIDER_START.length).trim();
      [fence, reply, count] = ["", [], 0];
      yield { kind: "session", id: at };
    } else if (!fence && isAiders && line.startsWith("#### ")) {
      if (typed.length === 0) yield* flush();
      typed.push(line.slice(5).trimEnd());
      reply = [];
    } else if (isOutput) {
      fence = "";
      const path = /^> Applied edit to (.+)/.exec(line.trimEnd())?.[1];
      const commit = /^> Commit ([0-9a-f]{7,40}) /.exec(line)?.[1];
      if (typed.length > 0 || commit) yield* flush(commit);
      if (path) {
        const change = changeInReply(reply.join("\n"), path) ?? { replacements: [] };
        applied.push({ kind: "edit", id: `${at}:${count++}`, path, change });
        isReplyUsed = true;
      }
      if (/^> Removed: [0-9a-f]{7}/.test(line)) yield { kind: "undo", at };
    } else {
      if (typed.length > 0) yield* flush();
      if (isReplyUsed && line !== "") [reply, isReplyUsed] = [[], false];
      reply.push(line);
      if (!fence) fence = /^`{3,}(?=[^`]*$)/.exec(line)?.[0] ?? "";
      else if (line.trimEnd() === fence) fence = "";
    }
  }
  yield* flush();
}
