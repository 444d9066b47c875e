import { diffCommits } from "@/lib/base/git/diffs";
import { patchAdding, splitPatch } from "@/lib/base/git/patch";
import { findCommit, isShallow } from "@/lib/base/git/repository";
import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { isGenerated } from "@/lib/subjects/generated";
import { type ChangeSubjectKind, KINDS } from "@/lib/subjects/kinds";
import type { ChangeKind, ChangeText } from "@/lib/subjects/kinds/kind";
import type { Selection } from "@/lib/subjects/selection";
import type { Scope } from "../scope";
import { gapIn, joined, NOTHING, NOWHERE, type Touched } from "./touched";

interface Asked {
  repo: string;
  scope: Scope;
  selection: Selection<ChangeSubjectKind>;
  globs: Globs;
}

const SHALLOW =
  'A commit\'s message cannot be judged in a shallow clone. Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".';

async function cut(
  { selection, globs }: Asked,
  change: ChangeText,
  applies = pathMatcher(globs),
  commit?: string,
): Promise<Touched> {
  const found = await subjectsOfChange(selection, change, applies);
  return {
    subjects: found.map((each) => ({ ...NOWHERE, path: each.state.path ?? null, ...each, commit })),
    skipped: [],
  };
}

async function wholeChange(asked: Asked): Promise<Touched> {
  const { change, paths } = asked.scope;
  return change && paths.length > 0 ? cut(asked, { message: "", ...change, paths }) : NOTHING;
}

/** A merge's message is git's or the host's. */
async function eachCommit(asked: Asked): Promise<Touched> {
  const { repo, scope, globs } = asked;
  const { change, paths } = scope;
  if (!change) return NOTHING;
  if (!scope.commits) {
    const isSkipped = findCommit(repo, "MERGE_HEAD") || (paths.length === 0 && !globs.include.includes("**"));
    return isSkipped ? NOTHING : cut(asked, { message: "", ...change, paths });
  }
  const commits = await scope.commits();
  if (commits.some(({ parents }) => parents.length === 0) && isShallow(repo))
    return { subjects: [{ ...NOWHERE, state: {}, error: SHALLOW }], skipped: [] };
  const diffs = await diffCommits(repo, commits);
  const parts = commits.map(({ commit, message }) => {
    const own = diffs.get(commit)?.files.map(({ path }) => path) ?? [];
    return cut(asked, { title: "", message, paths: own, patch: "" }, undefined, commit);
  });
  return joined(await Promise.all(parts));
}

/** Loose files make no change, so all of their lines are new. */
async function eachFile(asked: Asked): Promise<Touched> {
  const { scope, globs } = asked;
  const applies = pathMatcher(globs);
  const files = await scope.read(applies);
  const patch =
    scope.change?.patch ?? files.map(({ path, content }) => patchAdding(path, content.toString())).join("");
  const undiffed = new Set(
    splitPatch(patch).flatMap(({ path, text }) => (/\nBinary files /.test(text) ? path : [])),
  );
  const gaps = new Map<string, Touched>();
  for (const file of files) {
    const { path, content } = file;
    const found = isGenerated(file, globs.include)
      ? ({ skipped: "generated", gap: "generated" } as const)
      : await extractSubjects({ subject: "file" }, path, content);
    if (found.gap) gaps.set(path, await gapIn(path, "text", found));
    else if (undiffed.has(path))
      gaps.set(path, await gapIn(path, "text", { skipped: "git shows no lines of it" }));
  }
  const change = { title: "", message: "", paths: scope.paths, patch };
  return joined([await cut(asked, change, (path) => applies(path) && !gaps.has(path)), ...gaps.values()]);
}

const FINDERS: Record<ChangeKind["per"], (asked: Asked) => Promise<Touched>> = {
  change: wholeChange,
  commit: eachCommit,
  file: eachFile,
};

export function touchedChange(asked: Asked): Promise<Touched> {
  return FINDERS[KINDS[asked.selection.subject].per](asked);
}
