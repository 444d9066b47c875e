import { hashOf } from "@/lib/base/files/hash";
import { plural } from "@/lib/base/text/format";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import type { ImportOptions, Skip } from "../found-cases";
import { type Correction, CorrectionFinder } from "./correction-finder";
import { dateOf } from "./date-of";
import { completeFromGit } from "./edits-from-git";
import { findTranscripts } from "./find-transcripts";
import { type Attempts, MessageFinder } from "./messages/message-finder";
import { withProjectFolder } from "./project-folder";
import { listRoots, projectPath } from "./project-paths";
import { groupThreads, readEvents, type Thread } from "./read-events";
import { hideHome, noteOf } from "./redact";
import type { SessionCounts } from "./session-counts";
import { type Agent, type Edit, noFaults, type Transcript } from "./session-event";

/** Its words are redacted; its request and revisions are not yet. */
export type MinedCorrection = Correction & { agent: Agent; session: string; date?: string };

/** Nothing in it is redacted yet. */
export type MinedCommit = Attempts & { agent: Agent; session: string };

interface Listeners {
  onCorrection?: (correction: MinedCorrection) => Promise<void> | void;
  onCommit?: (commit: MinedCommit) => Promise<void>;
}

export interface Mining {
  counts: SessionCounts;
  skipped: Skip[];
  warnings: string[];
}

function warningsOf(
  { files, edits, refusedEdits, outsideEdits, badLines }: SessionCounts,
  places: string[],
  transcripts: readonly Transcript[],
  needsEdits: boolean,
): string[] {
  const warnings = [];
  if (files === 0) {
    warnings.push(
      `0 files, 0 edits: no transcript was found in ${places.map(hideHome).join(", ")}. Give the path of one. Claude Code deletes its own after 30 days.`,
    );
  } else if (needsEdits && edits + refusedEdits === 0) {
    const cause =
      outsideEdits > 0
        ? "Every edit was of a file outside the session's folder."
        : transcripts.every(({ agent, isJson }) => agent === "cursor" && !isJson)
          ? "Cursor's text transcripts and exports do not keep an edit's exact text, so only its .jsonl transcripts give cases."
          : "Either the agent edited nothing, or only through a shell, or its format has changed: upgrade rubric-workbench, and report it if that does not help.";
    warnings.push(`${plural(files, "file")}, 0 edits. ${cause}`);
  }
  if (badLines > 0) warnings.push(`Skipped ${plural(badLines, "line")} that could not be read as JSON.`);
  return warnings;
}

/** Streams the transcripts and hands over each correction once, however many files repeat it. */
export async function mineSessions(
  repo: string,
  paths: readonly string[],
  options: ImportOptions,
  { onCorrection, onCommit }: Listeners,
): Promise<Mining> {
  const roots = listRoots(repo);
  const faults = noFaults();
  const { places, transcripts } = await findTranscripts({ repo, roots, paths }, faults, options);
  const sessions = { all: new Set<string>(), edited: new Set<string>(), corrected: new Set<string>() };
  const edits = { applied: new Set<string>(), refused: new Set<string>(), outside: new Set<string>() };
  const corrections = new Set<string>();
  const agents: SessionCounts["agents"] = {};

  async function mineThread(thread: Thread): Promise<void> {
    const transcript = await withProjectFolder(repo, roots, thread[0]);
    const { agent } = transcript;
    let { session } = transcript;
    let finder = new CorrectionFinder();
    const messages = onCommit && new MessageFinder();
    const tally = (seen: Set<string>) => seen.add(`${agent} ${session}`);

    async function handOver(): Promise<void> {
      for (const correction of finder.take()) {
        if (corrections.has(correction.id)) continue;
        corrections.add(correction.id);
        tally(sessions.edited);
        tally(sessions.corrected);
        const words = noteOf(correction.words);
        await onCorrection?.({ ...correction, words, agent, session, date: dateOf(correction.at) });
      }
    }

    async function follow(event: Edit, at: string | undefined): Promise<void> {
      const id = hashOf([event.id, event.path, event.change]);
      const path = projectPath(roots, transcript, event.path);
      if (path === undefined) return void edits.outside.add(id);
      const seen = event.refused ? edits.refused : edits.applied;
      // A fork repeats its parent's edits, and has not made them.
      if (!seen.has(id)) tally(sessions.edited);
      seen.add(id);
      const movedTo = event.movedTo && projectPath(roots, transcript, event.movedTo);
      if (event.refused) return finder.refuse({ ...event, id, path }, at);
      messages?.edit(movedTo ?? path);
      const edit = await completeFromGit(repo, { ...event, id, path, movedTo }, finder.knows(path));
      finder.edit({ ...edit, before: edit.before && normalizeSource(edit.before) });
    }

    if (agent !== "aider") tally(sessions.all);
    for await (const event of readEvents(thread, faults)) {
      options.signal?.throwIfAborted();
      if (event.kind === "message") messages?.message(event.text);
      if (event.kind === "edit") await follow(event, event.at);
      else if (event.kind === "read")
        finder.sawFile(projectPath(roots, transcript, event.path) ?? "", normalizeSource(event.text));
      else if (event.kind === "shell") messages?.shell(event, event.at);
      else if (event.kind === "message") finder.message(event.text, event.at);
      else if (event.kind === "interrupt") finder.interrupt();
      else if (event.kind === "undo") finder.undo(event.at);
      else finder.endTurn();
      await handOver();
      if (event.kind === "session") {
        finder = new CorrectionFinder();
        session = event.id;
        tally(sessions.all);
      }
    }
    finder.endTurn();
    await handOver();
    for (const commit of messages?.found ?? []) await onCommit?.({ ...commit, agent, session });
  }

  let done = 0;
  for (const thread of groupThreads(transcripts)) {
    await mineThread(thread);
    done += thread.length;
    agents[thread[0].agent] = (agents[thread[0].agent] ?? 0) + thread.length;
    options.onProgress?.({ done, total: transcripts.length, unit: "transcripts" });
  }

  const counts = {
    files: transcripts.length,
    agents,
    sessions: sessions.all.size,
    withEdits: sessions.edited.size,
    withCorrections: sessions.corrected.size,
    edits: edits.applied.size,
    refusedEdits: edits.refused.size,
    outsideEdits: edits.outside.size,
    corrections: corrections.size,
    badLines: faults.badLines,
    unknownRecords: faults.unknownRecords,
  };
  const skipped = faults.unreadable.map(({ where, reason }) => ({ where: hideHome(where), reason }));
  return { counts, skipped, warnings: warningsOf(counts, places, transcripts, onCorrection !== undefined) };
}
