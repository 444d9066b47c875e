import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { isInside, strayingOf } from "@/lib/base/files/layout";
import type { ImportOptions } from "../found-cases";
import { detectTranscript } from "./detect-transcript";
import { rootOf, slugOf } from "./project-paths";
import { noFaults, type ReadingFaults, type Transcript } from "./session-event";

const AIDER_HISTORY = ".aider.chat.history.md";
const PASSED_OVER = ["node_modules", ".git", "tool-results", "file-history"];
const MACHINE_NAME = /\.(jsonl|zst)$/i;
const TEXT_NAME = /\.(md|txt)$/i;

function filesUnder(path: string): string[] {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return stat?.isFile() ? [path] : [];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    const inner = join(path, entry.name);
    if (entry.isDirectory()) return PASSED_OVER.includes(entry.name) ? [] : filesUnder(inner);
    const isLikely = MACHINE_NAME.test(entry.name) || TEXT_NAME.test(entry.name);
    return isLikely && statSync(inner, { throwIfNoEntry: false })?.isFile() ? [inner] : [];
  });
}

/** Claude Code's folder names cannot be decoded, so all are opened and chosen by their `cwd`. */
function usualPlaces(roots: readonly string[], repo: string): string[] {
  const codex = process.env.CODEX_HOME || join(homedir(), ".codex");
  return [
    join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "projects"),
    join(codex, "sessions"),
    join(codex, "archived_sessions"),
    ...roots.map((root) => join(homedir(), ".cursor", "projects", slugOf(root), "agent-transcripts")),
    join(repo, AIDER_HISTORY),
  ];
}

function givenPlace(repo: string, path: string): string {
  const place = resolve(
    repo,
    path.replace(/^~(?=$|[/\\])/, () => homedir()),
  );
  if (existsSync(place)) return place;
  throw new RubricError(
    "input",
    `${path} does not exist. Give a transcript or a folder of them, or no path for the agents' usual folders.`,
  );
}

/** With no paths, this repository's transcripts in the usual folders. Those given are read whatever project they are of. */
export async function findTranscripts(
  { repo, roots, paths }: { repo: string; roots: readonly string[]; paths: readonly string[] },
  faults: ReadingFaults,
  { signal }: ImportOptions,
): Promise<{ places: string[]; transcripts: Transcript[] }> {
  const isGiven = paths.length > 0;
  const places = isGiven ? paths.map((path) => givenPlace(repo, path)) : usualPlaces(roots, repo);
  const found = places.flatMap(filesUnder).filter((file) => {
    const straying = isInside(repo, file) && strayingOf(repo, file);
    if (straying) faults.unreadable.push({ where: file, reason: `a link leads ${straying}` });
    return !straying;
  });
  const files = [...new Map(found.map((file) => [realpathSync(file), file])).values()]
    .map((file) => ({ file, size: statSync(file).size }))
    // Of several copies of a session, the longest tells each correction to its end.
    .sort((a, b) => b.size - a.size || (a.file < b.file ? -1 : 1));

  const transcripts: Transcript[] = [];
  for (const { file } of files) {
    signal?.throwIfAborted();
    const opening = noFaults();
    const transcript = await detectTranscript(file, opening);
    if (transcript) {
      const { agent, cwd } = transcript;
      const isOurs = cwd ? rootOf(roots, cwd) !== undefined : agent === "cursor" || agent === "aider";
      if (isGiven || isOurs) transcripts.push(transcript);
    } else if (opening.unreadable.length > 0) faults.unreadable.push(...opening.unreadable);
    else if (places.includes(file) || MACHINE_NAME.test(file)) {
      faults.unreadable.push({
        where: file,
        reason: "no conversation of Claude Code, Codex, Cursor or Aider",
      });
    }
  }
  return { places, transcripts };
}
