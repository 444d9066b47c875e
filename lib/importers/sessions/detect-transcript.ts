import { basename, dirname } from "node:path";
import { AIDER_START } from "./agents/aider";
import { type Fields, fieldsOf, parseFields, stringOf } from "./json-fields";
import { readLines } from "./read-lines";
import type { ReadingFaults, Transcript } from "./session-event";

const OPENING_LINES = 300;
const CODEX_TYPES = ["session_meta", "turn_context", "response_item", "event_msg"];

function clueIn(record: Fields): Partial<Transcript> | undefined {
  const type = stringOf(record.type) ?? "";
  if (CODEX_TYPES.includes(type) && record.payload) {
    const { id, cwd, thread_source, source } = fieldsOf(record.payload);
    return {
      agent: "codex",
      session: type === "session_meta" ? stringOf(id) : undefined,
      cwd: stringOf(cwd),
      isSubagent: thread_source === "subagent" || "subagent" in fieldsOf(source),
    };
  }
  if (record.record_type === "state") return { agent: "codex" };
  if ((type === "user" || type === "assistant") && record.message) {
    return {
      agent: "claude-code",
      session: stringOf(record.sessionId),
      cwd: stringOf(record.cwd),
      isSubagent: record.isSidechain === true,
    };
  }
  return typeof record.role === "string" && record.message ? { agent: "cursor" } : undefined;
}

function clueInText(line: string, previous: string): Partial<Transcript> | undefined {
  if (line.startsWith(AIDER_START)) return { agent: "aider" };
  const isCursor =
    /^_Exported on .* from Cursor/.test(line) || (previous === "user:" && /^(<|\[Image\])/.test(line));
  return isCursor ? { agent: "cursor" } : undefined;
}

/** Which agent wrote a file, by its content. The name only stands in for a session id. */
export async function detectTranscript(file: string, faults: ReadingFaults): Promise<Transcript | undefined> {
  let count = 0;
  let previous = "";
  for await (const line of readLines(file, faults)) {
    const record = parseFields(line);
    const clue = record ? clueIn(record) : clueInText(line, previous);
    if (clue?.agent) {
      const isChild = basename(dirname(file)) === "subagents";
      const name = isChild ? basename(dirname(dirname(file))) : basename(file).replace(/(\.\w+)+$/, "");
      return {
        file,
        agent: clue.agent,
        session: clue.session ?? name,
        cwd: clue.cwd,
        isSubagent: isChild || clue.isSubagent === true,
        isJson: record !== undefined,
      };
    }
    if (++count >= OPENING_LINES) break;
    previous = line;
  }
  return undefined;
}
