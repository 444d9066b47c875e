import { repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import type { Files } from "@/lib/base/git/scratch-clone";
import { pathMatcher } from "@/lib/rubrics/applies";
import type { ScoredVersion } from "@/lib/rubrics/version-schema";
import { isGenerated } from "@/lib/subjects/generated";
import { isHunk } from "@/lib/subjects/hunks/cut-hunks";
import { type ChangeSubjectKind, KINDS } from "@/lib/subjects/kinds";
import { pathsOf, type State } from "@/lib/subjects/state";
import { COMMIT_MESSAGE, isSafePath, type KnownCommit } from "./known-commit";
import { rebuildChange } from "./rebuild-change";
import { pathsForCase } from "./sample-path";

const MOST_FILES_OF_A_MESSAGE = 50;

export interface Remaking {
  repo: string;
  version: ScoredVersion;
  /** The repository's files. */
  existing: readonly string[];
}

export type RemadeCommit = Omit<KnownCommit, "name">;

function changeCommit({ title = "", diff = "" }: State, { version }: Remaking): RemadeCommit | undefined {
  const { before, after } = rebuildChange(diff);
  const paths = Object.keys(after);
  if (!paths.some(pathMatcher(version.applies)) || !paths.every(isSafePath)) return undefined;
  // Renames and binary files are not rebuilt, and git may cut the hunks otherwise.
  return { before, after, message: title, isCertain: false };
}

/** Its lines alone make the file, on both sides. Git may align them otherwise. */
function hunkCommit(state: State, { version: { applies }, existing }: Remaking): RemadeCommit | undefined {
  const [path] = isHunk(state) ? pathsForCase(state.path, applies, existing) : [];
  if (!path) return undefined;
  const lines = (state.diff ?? "").split("\n").slice(1);
  const [before = "", after = ""] = ["+", "-"].map((other) =>
    lines.flatMap((line) => (line.startsWith(other) ? [] : `${line.slice(1)}\n`)).join(""),
  );
  if (before === after || isGenerated({ path, content: Buffer.from(after) }, applies.include))
    return undefined;
  return { before: { [path]: before }, after: { [path]: after }, message: COMMIT_MESSAGE, isCertain: false };
}

/** As they are today, so that other hooks find the repository whole. Undefined if one is no longer text in a file. */
function presentFiles(repo: string, paths: readonly string[]): Files | undefined {
  if (paths.length > MOST_FILES_OF_A_MESSAGE || !paths.every(isSafePath)) return undefined;
  try {
    return Object.fromEntries(paths.map((path) => [path, readTextIfPresent(repoFile(repo, path)) ?? "\n"]));
  } catch {
    return undefined;
  }
}

/** The judge reads the names of its files too, so the commit adds those again where it can. */
function messageCommit(state: State, { repo, version, existing }: Remaking): RemadeCommit | undefined {
  const { message = "" } = state;
  if (KINDS.message.subjectsOf({ title: "", message, paths: [], patch: "" }).length === 0) return undefined;
  const paths = pathsOf(state);
  const own = paths.some(pathMatcher(version.applies)) ? presentFiles(repo, paths) : undefined;
  const after =
    own ?? presentFiles(repo, pathsForCase(undefined, version.applies, existing).slice(0, 1)) ?? {};
  const before = Object.fromEntries(Object.keys(after).map((path) => [path, null]));
  return Object.keys(after).length > 0 ? { before, after, message, isCertain: !!own } : undefined;
}

/** From a case back to a commit that makes it. */
export const CHANGE_COMMITS: Record<ChangeSubjectKind, typeof changeCommit> = {
  change: changeCommit,
  hunk: hunkCommit,
  message: messageCommit,
};
