import { win32 } from "node:path";
import { type Fields, fieldsOf, parseFields, stringOf, textsOf } from "../json-fields";
import { readRecords } from "../read-lines";
import {
  type FileChange,
  mayCommit,
  type ReadingFaults,
  type SessionEvent,
  type Transcript,
} from "../session-event";
import { parseApplyPatch, parseHunks } from "./patches";

const LINE_TYPES =
  /^(session_meta|turn_context|response_item|event_msg|compacted|token_usage_record|world_state)$/;
const INJECTED =
  /^(# AGENTS\.md|Implement the plan\.$|<(hook_prompt|user_shell_command|user_action|recommended_plugins|environment_context|INSTRUCTIONS|user_instructions|turn_aborted|skill|subagent_notification|goal_context|codex_internal_context)\b)/;
/** An editor puts its open tabs and selection ahead of what was typed. */
const IDE_CONTEXT = /^# Context from my IDE setup:[\s\S]*?(## My request for Codex:\s*|$)/;
const DECLINED = /rejected by (the )?user|aborted by user/i;
const FAILED =
  /verification failed|^Script failed|^error|(exit code:|exited with code|"exit_code":)\s*[1-9]/im;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** The patch in a tool call: bare, in a shell command's arguments, or in a JavaScript string. */
function changesInCall({ input, arguments: json, action }: Fields): FileChange[] {
  const values = [input, ...Object.values(parseFields(stringOf(json) ?? "") ?? fieldsOf(action))].flat();
  return values.flatMap((value) => {
    const text = stringOf(value) ?? "";
    const isEscaped = text.includes("*** Begin Patch\\n");
    return parseApplyPatch(
      isEscaped ? text.replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter) : text,
    );
  });
}

/** The shell command in a tool call: a line, a list of arguments, or the strings that a script hands to the shell. */
function commandInCall({ input, arguments: json, action }: Fields): string {
  const { command, cmd } = parseFields(stringOf(json) ?? "") ?? fieldsOf(action);
  if (Array.isArray(command))
    return command.map((each) => `'${String(each).replaceAll("'", "'\\''")}'`).join(" ");
  const scripted = [...(stringOf(input) ?? "").matchAll(/\bcmd"?:\s*("(?:[^"\\\n]|\\.)*")/g)];
  return (
    stringOf(command ?? cmd) ??
    scripted.flatMap(([, text]) => stringOf(parseFields(`{"cmd":${text}}`)?.cmd) ?? []).join("\n")
  );
}

function changesInEvent(changes: unknown): FileChange[] {
  return Object.entries(fieldsOf(changes)).flatMap(([path, value]): FileChange[] => {
    const { type, content, unified_diff: diff, move_path } = fieldsOf(value);
    if (type === "delete") return [{ path, change: { whole: "" } }];
    if (typeof content === "string") return [{ path, change: { whole: content } }];
    if (typeof diff !== "string") return [];
    const replacements = parseHunks(diff.replace(/\n+(Moved to: .*)?$/, "").split("\n"));
    return [{ path, movedTo: stringOf(move_path), change: { replacements } }];
  });
}

function typedText(item: Fields): string {
  const isMessage =
    item.type === "user_message" ||
    item.type === "UserMessage" ||
    (item.type === "message" && item.role === "user");
  const texts = isMessage
    ? textsOf(item.message ?? item.content).map((text) => text.trim().replace(IDE_CONTEXT, ""))
    : [];
  return texts.filter((text) => text !== "" && !INJECTED.test(text)).join("\n");
}

export async function* readCodex(
  { file, isSubagent }: Transcript,
  faults: ReadingFaults,
): AsyncGenerator<SessionEvent> {
  const calls = new Map<unknown, FileChange[]>();
  const commands = new Map<unknown, string>();
  const settled = new Set<string>();
  let startCommit: string | undefined;

  function* edits(id: unknown, changes: FileChange[], status: unknown, at?: string): Generator<SessionEvent> {
    // A patch is logged as a call and as an event, which a script's call gives another id.
    const names = changes.map(({ path }) => win32.basename(path));
    for (const [callId, pending] of calls) {
      if (pending.some(({ path }) => names.includes(win32.basename(path)))) calls.delete(callId);
    }
    if (typeof id === "string" && settled.has(id)) return;
    settled.add(String(id));
    if (status !== "completed" && status !== "declined") return;
    for (const change of changes) {
      yield { kind: "edit", id: String(id), ...change, startCommit, refused: status === "declined", at };
    }
  }

  for await (const record of readRecords(file, faults)) {
    const at = stringOf(record.timestamp);
    if (record.payload && !LINE_TYPES.test(String(record.type))) faults.unknownRecords++;
    // The earliest rollouts have no envelope.
    const payload = fieldsOf(record.payload ?? record);
    const item = payload.type === "item_completed" ? fieldsOf(payload.item) : payload;
    const type = String(item.type);
    startCommit ??= stringOf(fieldsOf(payload.git).commit_hash);

    const command = type.endsWith("_call_output") && commands.get(item.call_id);
    if (command) {
      commands.delete(item.call_id);
      const output = textsOf(item.output).join("\n");
      const outcome = DECLINED.test(output) ? "refused" : FAILED.test(output) ? "failed" : "ran";
      yield { kind: "shell", command, outcome, output, at };
    }

    const text = isSubagent ? "" : typedText(item);
    if (text) yield { kind: "message", text, at };
    else if (type === "turn_aborted" || type === "thread_rolled_back") yield { kind: "interrupt", at };
    else if (type === "patch_apply_end" || type === "FileChange") {
      const status = item.status ?? (item.success ? "completed" : "failed");
      yield* edits(item.call_id ?? item.id, changesInEvent(item.changes), status, at);
    } else if (type.endsWith("_call")) {
      const changes = changesInCall(item);
      if (changes.length > 0) calls.set(item.call_id, changes);
      const given = commandInCall(item);
      if (mayCommit(given)) commands.set(item.call_id, given);
    } else if (type.endsWith("_call_output") && calls.has(item.call_id)) {
      const output = textsOf(item.output).join("\n");
      const outcome = FAILED.test(output) ? "failed" : "completed";
      yield* edits(
        item.call_id,
        calls.get(item.call_id) ?? [],
        DECLINED.test(output) ? "declined" : outcome,
        at,
      );
    }
  }
}
