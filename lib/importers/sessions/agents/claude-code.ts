import { type Fields, fieldsOf, listOf, stringOf, textsOf } from "../json-fields";
import { readRecords } from "../read-lines";
import {
  type Change,
  mayCommit,
  type ReadingFaults,
  type SessionEvent,
  type Transcript,
} from "../session-event";

const OTHER_TYPES =
  /^(progress|system|summary|file-history-snapshot|queue-operation|pr-link|attachment|ai-title|custom-title|last-prompt|api-request.*|atis-latch|tools-used|call-started|cost-state|mode)$/;
const INJECTED_BLOCK = /<(system-reminder|ide_opened_file|ide_selection)>[\s\S]*?<\/\1>/g;
/** Among these is hook feedback, which would turn our own repair messages into corrections. */
const GENERATED =
  /^(<(command-|local-command-|bash-|task-notification|teammate-message)|This session is being continued|Implement the following plan|\S+ hook feedback:)/;
/** In the queue a command is still as it was typed. */
const SLASH_COMMAND = /^\/[\w:-]+(\s|$)/;
const REFUSAL = "The user doesn't want to proceed";

function changeOf(name: unknown, input: Fields): Change | undefined {
  if (name === "Write") return typeof input.content === "string" ? { whole: input.content } : undefined;
  if (name !== "Edit" && name !== "MultiEdit") return undefined;
  const replacements = (name === "Edit" ? [input] : listOf(input.edits)).flatMap((edit) =>
    typeof edit.old_string === "string" && typeof edit.new_string === "string"
      ? [{ old: edit.old_string, new: edit.new_string, all: edit.replace_all === true }]
      : [],
  );
  return replacements.length > 0 ? { replacements } : undefined;
}

function commandOf(name: unknown, { command }: Fields): string | undefined {
  return name === "Bash" && typeof command === "string" && mayCommit(command) ? command : undefined;
}

function wordsOfRefusal(text: string): string {
  const words = /the user said:\s*\n([\s\S]*)/.exec(text)?.[1] ?? "";
  return words.replace(INJECTED_BLOCK, "").split("Note: The user's next message")[0]?.trim() ?? "";
}

function isFromPerson(record: Fields): boolean {
  const { kind = "human" } = fieldsOf(record.origin);
  return kind === "human" && !record.isMeta && !record.isCompactSummary && !record.isSidechain;
}

function typedText(content: unknown): string {
  const texts = textsOf(content).map((text) => text.replace(INJECTED_BLOCK, "").trim());
  return texts.filter((text) => text !== "" && !GENERATED.test(text)).join("\n");
}

type Calls = Map<unknown, { name: unknown; input: Fields }>;

/** An edit's own record holds the file only up to about 10,000 characters, but the agent must read a file before it edits it. */
function* wholeFileIn({ toolUseResult, timestamp }: Fields): Generator<SessionEvent> {
  const {
    filePath: path,
    content: text,
    startLine,
    numLines,
    totalLines,
  } = fieldsOf(fieldsOf(toolUseResult).file);
  if (
    typeof path === "string" &&
    typeof text === "string" &&
    Number(startLine) <= 1 &&
    numLines === totalLines
  )
    yield { kind: "read", path, text, at: stringOf(timestamp) };
}

function* resultEvents(block: Fields, record: Fields, calls: Calls): Generator<SessionEvent> {
  const at = stringOf(record.timestamp);
  const text = block.is_error ? textsOf(block.content).join("\n") : "";
  const refused = text.startsWith(REFUSAL);
  const call = calls.get(block.tool_use_id);
  calls.delete(block.tool_use_id);
  const command = call && commandOf(call.name, call.input);
  if (command) {
    const outcome = refused ? "refused" : block.is_error ? "failed" : "ran";
    const output = textsOf(block.content).join("\n");
    yield { kind: "shell", command, outcome, output, at };
  }
  const path = stringOf(call?.input.file_path);
  const change = call && changeOf(call.name, call.input);
  if (path && change && (refused || !block.is_error)) {
    // Never `structuredPatch`, whose tabs have become spaces.
    const { originalFile, originalFileContents } = fieldsOf(record.toolUseResult);
    const before = stringOf(originalFile ?? originalFileContents);
    yield { kind: "edit", id: String(block.tool_use_id), path, change, before, refused, at };
  } else if (refused) yield { kind: "interrupt", at };
  const words = refused ? wordsOfRefusal(text) : "";
  if (words) yield { kind: "message", text: words, at };
}

/** Text typed while the agent works. It may be logged again when it is delivered. */
function queuedText(record: Fields): string {
  if (record.type === "queue-operation" && record.operation === "enqueue") return typedText(record.content);
  const attachment = fieldsOf(record.attachment);
  return attachment.type === "queued_command" && isFromPerson(attachment) ? typedText(attachment.prompt) : "";
}

export async function* readClaudeCode(
  { file, isSubagent }: Transcript,
  faults: ReadingFaults,
): AsyncGenerator<SessionEvent> {
  // By `uuid`, since compaction repeats records; not by `message.id`, which one reply's lines share.
  const seen = new Set<string>();
  const queued = new Set<string>();
  const calls: Calls = new Map();
  for await (const record of readRecords(file, faults)) {
    const { type, uuid } = record;
    if (type === "progress") continue;
    if (typeof uuid === "string") {
      if (seen.has(uuid)) continue;
      seen.add(uuid);
    }
    const { content } = fieldsOf(record.message);
    const at = stringOf(record.timestamp);
    const isHuman = !isSubagent && isFromPerson(record);

    if (type === "assistant") {
      for (const { id, name, input } of listOf(content)) {
        const fields = fieldsOf(input);
        if (changeOf(name, fields) ?? commandOf(name, fields)) calls.set(id, { name, input: fields });
      }
    } else if (type === "user") {
      yield* wholeFileIn(record);
      for (const block of listOf(content)) {
        if (block.type === "tool_result") yield* resultEvents(block, record, calls);
      }
      const text = isHuman ? typedText(content) : "";
      if (text.startsWith("[Request interrupted")) {
        yield { kind: "interrupt", at };
        const rest = text.slice(text.indexOf("]") + 1).trim();
        if (rest) yield { kind: "message", text: rest, at };
      } else if (text && !queued.delete(text)) yield { kind: "message", text, at };
    } else if (OTHER_TYPES.test(String(type))) {
      const text = isHuman ? queuedText(record) : "";
      if (SLASH_COMMAND.test(text)) continue;
      if (text && !queued.has(text)) yield { kind: "message", text, at };
      if (text) queued.add(text);
    } else faults.unknownRecords++;
  }
}
