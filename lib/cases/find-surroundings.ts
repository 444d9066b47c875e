import { LRUCache } from "lru-cache";
import { diffCommits } from "@/lib/base/git/diffs";
import { readCommit } from "@/lib/base/git/history";
import { findCommit, isShallow } from "@/lib/base/git/repository";
import { lastCommitOfLines } from "@/lib/base/git/search";
import { readFileAt } from "@/lib/base/git/trees";
import type { Surroundings } from "@/lib/subjects/contexts/build-context";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { caseIdOf } from "@/lib/subjects/identity";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import type { Selection } from "@/lib/subjects/selection";
import type { State, Subject } from "@/lib/subjects/state";
import type { Case } from "./case-schema";

type Stored = Pick<Case, "state" | "origin">;
type Place = NonNullable<Surroundings["file"]>;

/** The file as it would be with a mutant in its original's place. */
function withMutant({ path, source, line, endLine }: Place, { code = "" }: State): Place {
  const lines = source.split("\n");
  const indent = /^[ \t]*/.exec(lines[line - 1] ?? "")?.[0] ?? "";
  const own = code
    .trimEnd()
    .split("\n")
    .map((each) => each && indent + each);
  return {
    path,
    source: lines.toSpliced(line - 1, endLine - line + 1, ...own).join("\n"),
    line,
    endLine: line + own.length - 1,
  };
}

/** From a hunk's first added line to its last. */
function linesOfHunk({ state, origin: { line } }: Stored): Omit<Subject, "state"> | undefined {
  const added = (state.diff ?? "").split("\n").flatMap((text) => (text.startsWith("+") ? text.slice(1) : []));
  return line === undefined
    ? undefined
    : { line, endLine: line + added.join("\n").trim().split("\n").length - 1 };
}

/** Finds where cases came from, as git has it. One that names no commit is looked for in HEAD. */
export function surroundingsFinder(
  repo: string,
  selection: Selection,
): (stored: Stored) => Promise<Surroundings | undefined> {
  const { subject } = selection;
  const commits = new LRUCache<string, { hash?: string }>({
    max: 10_000,
    memoMethod: (ref) => ({ hash: findCommit(repo, ref) }),
  });
  const files = new LRUCache<string, Promise<{ source: string; subjects: Subject[] } | undefined>>({
    max: 100,
    memoMethod: async (key) => {
      const [commit = "", path = ""] = key.split("\0");
      const text = await readFileAt(repo, commit, path);
      if (text === undefined) return undefined;
      const found =
        isCodeKind(subject) &&
        (await extractSubjects({ ...selection, subject, when: undefined }, path, text));
      return { source: normalizeSource(text), subjects: found ? found.subjects : [] };
    },
  });
  const patches = new LRUCache<string, Promise<string | undefined>>({
    max: 20,
    memoMethod: async (hash) => {
      const commit = await readCommit(repo, hash);
      // At a shallow clone's edge the diff would be the whole tree.
      if (commit.parents.length === 0 && isShallow(repo)) return undefined;
      return (await diffCommits(repo, [commit])).get(hash)?.patch;
    },
  });

  async function placeOf(commit: string, stored: Stored): Promise<Place | undefined> {
    const { state, origin } = stored;
    const { path } = state;
    const file = path ? await files.memo(`${commit}\0${path}`) : undefined;
    if (!path || !file) return undefined;
    const id = origin.unmaskedId ?? caseIdOf(state);
    const same = file.subjects.filter((each) => origin.synthetic || caseIdOf(each.state) === id);
    const lines = isCodeKind(subject)
      ? (same.find(({ line }) => line === origin.line) ?? (origin.synthetic ? undefined : same[0]))
      : linesOfHunk(stored);
    const place = lines && { path, source: file.source, line: lines.line, endLine: lines.endLine };
    return place && origin.synthetic ? withMutant(place, state) : place;
  }

  return async (stored) => {
    const { state, origin } = stored;
    const ref = origin.commit ?? (isCodeKind(subject) ? "HEAD" : "");
    const commit = ref && commits.memo(ref).hash;
    if (!commit) return undefined;
    const file = await placeOf(commit, stored);
    if (!file && KINDS[subject].fields.includes("path")) return undefined;

    async function patch(): Promise<string | undefined> {
      // Nobody committed a mutant, and its original's diff would give the removed lines away.
      if (origin.synthetic || !commit) return undefined;
      const isSnapshot = file && isCodeKind(subject) && origin.kind !== "pr";
      const writer = isSnapshot
        ? await lastCommitOfLines(repo, commit, file.path, file.line, file.endLine)
        : commit;
      return writer && patches.memo(writer);
    }
    return { state, file, tree: async () => commit, patch };
  };
}
