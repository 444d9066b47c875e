import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Globs } from "@/lib/rubrics/applies";
import type { Gate } from "@/lib/rubrics/gate-schema";
import { COMMIT_MESSAGE, COMMITS_A_CLAIM, type KnownCommit } from "./known-commit";
import { pathsInScope, sourceFiles } from "./sample-path";

const FILES_CONSIDERED = 50;
const LARGEST_BYTES = 100_000;

interface Source {
  path: string;
  text: string;
}

/** Only a file that a known commit can write back as it is: small, plain text, and not executable. */
function readSource(repo: string, path: string): Source[] {
  const stat = lstatSync(join(repo, path), { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size === 0 || stat.size > LARGEST_BYTES || (stat.mode & 0o100) !== 0) return [];
  const bytes = readFileSync(join(repo, path));
  return isUtf8(bytes) && !bytes.includes(0) ? [{ path, text: bytes.toString() }] : [];
}

function addingLastLines(sources: readonly Source[]): KnownCommit {
  const lessLastLine = (text: string) =>
    text
      .split(/(?<=\n)/)
      .slice(0, -1)
      .join("");
  const after = Object.fromEntries(sources.map(({ path, text }) => [path, text]));
  return {
    name: `A one-line change to ${Object.keys(after).join(" and ")}`,
    before: Object.fromEntries(sources.map(({ path, text }) => [path, lessLastLine(text)])),
    after,
    message: COMMIT_MESSAGE,
    isCertain: false,
  };
}

/**
 * Good cases for gates. Each puts a last line back, in a file for every command, so that what the gates
 * see is the repository as it is.
 */
export function smallestChanges(
  repo: string,
  gates: readonly Gate[],
  applies: Globs,
  existing: readonly string[],
): KnownCommit[] {
  const globs = gates.flatMap((gate) => (gate.kind === "command" && gate.files) || []);
  const choices = (globs.length > 0 ? globs : [undefined]).map((files) => [
    ...sourceFiles(applies, files, existing)
      .slice(0, FILES_CONSIDERED)
      .flatMap((path) => readSource(repo, path)),
    ...pathsInScope(applies, existing, files).map(
      (path) => readSource(repo, path)[0] ?? { path, text: "\n" },
    ),
  ]);
  const count = Math.min(COMMITS_A_CLAIM, Math.max(...choices.map(({ length }) => length)));
  return Array.from({ length: count }, (_, turn) =>
    addingLastLines(choices.flatMap((sources) => sources[turn] ?? sources[0] ?? [])),
  );
}
