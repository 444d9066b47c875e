import { readAider } from "./agents/aider";
import { readClaudeCode } from "./agents/claude-code";
import { readCodex } from "./agents/codex";
import { readCursor } from "./agents/cursor";
import type { ReadingFaults, SessionEvent, Transcript } from "./session-event";

const READERS = { "claude-code": readClaudeCode, codex: readCodex, cursor: readCursor, aider: readAider };

/** A session's file, then those of its subagents. */
export type Thread = [Transcript, ...Transcript[]];

/** A person corrects a subagent's work in the parent's transcript, so the two are read as one. */
export function groupThreads(transcripts: readonly Transcript[]): Thread[] {
  const threads: Thread[] = [];
  const parents = new Map<string, Thread>();
  for (const transcript of transcripts.toSorted((a, b) => Number(a.isSubagent) - Number(b.isSubagent))) {
    const { agent, session, isSubagent } = transcript;
    const parent = parents.get(session);
    if (parent && isSubagent && agent === "claude-code") parent.push(transcript);
    else {
      const thread: Thread = [transcript];
      threads.push(thread);
      if (!parent) parents.set(session, thread);
    }
  }
  return threads;
}

/** A thread's events in order of time. */
export async function* readEvents(thread: Thread, faults: ReadingFaults): AsyncGenerator<SessionEvent> {
  const readers = thread.map((transcript) => READERS[transcript.agent](transcript, faults));
  const heads: { reader: AsyncGenerator<SessionEvent>; event: SessionEvent }[] = [];
  const advance = async (reader: AsyncGenerator<SessionEvent>) => {
    const next = await reader.next();
    if (!next.done) heads.push({ reader, event: next.value });
    heads.sort((a, b) => (a.event.at ?? "").localeCompare(b.event.at ?? ""));
  };
  try {
    for (const reader of readers) await advance(reader);
    for (let head = heads.shift(); head; head = heads.shift()) {
      yield head.event;
      await advance(head.reader);
    }
  } finally {
    for (const reader of readers) await reader.return(undefined);
  }
}
