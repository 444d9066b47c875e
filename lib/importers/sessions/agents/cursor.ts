import { type Fields, fieldsOf, listOf, stringOf, textsOf } from "../json-fields";
import { readLines, readRecords } from "../read-lines";
import {
  type FileChange,
  mayCommit,
  type ReadingFaults,
  type SessionEvent,
  type Transcript,
} from "../session-event";
import { parseApplyPatch } from "./patches";

/** Cursor sends these in the person's place. */
const GENERATED =
  /^(Briefly inform the user about the task result|Perform any necessary follow-up actions|Implement the plan as specified)/m;

function changesOf({ name, input }: Fields): FileChange[] {
  const { path, contents, old_string: old, new_string: next, replace_all, patch } = fieldsOf(input);
  if (name === "ApplyPatch") return parseApplyPatch(stringOf(patch ?? input) ?? "");
  if (typeof path !== "string") return [];
  if (name === "Delete") return [{ path, change: { whole: "" } }];
  if (name === "Write" && typeof contents === "string") return [{ path, change: { whole: contents } }];
  if (name !== "StrReplace" || typeof old !== "string" || typeof next !== "string") return [];
  return [{ path, change: { replacements: [{ old, new: next, all: replace_all === true }] } }];
}

function* messageIn(turn: string): Generator<SessionEvent> {
  const query = /<user_query>([\s\S]*?)<\/user_query>/.exec(turn)?.[1];
  const text = (query ?? turn.replace(/<(\w+)>[\s\S]*?<\/\1>/g, "")).replace(/\[REDACTED\]\s*$/, "").trim();
  if (text && !GENERATED.test(text))
    yield { kind: "message", text, at: /<timestamp>(.*?)<\/timestamp>/.exec(turn)?.[1] };
}

/** Old text transcripts and Markdown exports give no edit that can be trusted, only the turns. */
async function* readTurns(file: string, faults: ReadingFaults): AsyncGenerator<SessionEvent> {
  let turn: string[] | undefined;
  let previous = "";
  for await (const line of readLines(file, faults)) {
    const heading = previous === "---" ? /^\*\*(User|Cursor)\*\*$/ : /^(user|assistant):$/;
    const speaker = heading.exec(line)?.[1]?.toLowerCase();
    if (speaker) {
      yield* messageIn(turn?.join("\n").replace(/---\s*$/, "") ?? "");
      turn = speaker === "user" ? [] : undefined;
    } else turn?.push(line);
    previous = line.trim() || previous;
  }
  yield* messageIn(turn?.join("\n") ?? "");
}

/** Cursor logs no tool results, so every edit and command is taken to have worked. */
export async function* readCursor(
  { file, session, isSubagent, isJson }: Transcript,
  faults: ReadingFaults,
): AsyncGenerator<SessionEvent> {
  if (!isJson) return yield* readTurns(file, faults);
  let count = 0;
  for await (const record of readRecords(file, faults)) {
    const { content } = fieldsOf(record.message);
    if (record.role === "user") {
      if (!isSubagent) yield* messageIn(textsOf(content).join("\n"));
    } else if (record.role === "assistant") {
      for (const call of listOf(content)) {
        for (const change of changesOf(call)) yield { kind: "edit", id: `${session}:${count++}`, ...change };
        const command = stringOf(fieldsOf(call.input).command) ?? "";
        if (mayCommit(command)) yield { kind: "shell", command, outcome: "ran", output: "" };
      }
    } else if (record.type !== "turn_ended") faults.unknownRecords++;
    else if (record.status === "aborted") yield { kind: "interrupt" };
  }
}
