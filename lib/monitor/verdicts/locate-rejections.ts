import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { addedTextOf } from "@/lib/base/git/patch";
import { type RecentCommit, readCommitsSince } from "@/lib/base/git/recent-commits";
import { findCommit } from "@/lib/base/git/repository";
import { listFilesAt, readBlobs } from "@/lib/base/git/trees";
import { groupBy } from "@/lib/base/group-by";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { subjectKeyOf } from "@/lib/subjects/identity";
import { isCodeKind, KINDS, SUBJECT_KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import { narrowed, type Selection } from "@/lib/subjects/selection";
import { readableVersion } from "../readable-version";
import type { LoggedVerdict } from "./logged-verdict";

/** A commit is dated when `git commit` starts, which is before its hook has run. */
const HOOK_MS = 10 * 60_000;

/** What git and the disk say of rejected subjects. */
export interface RejectionLocations {
  head: string | undefined;
  /** As its line or its version names it. Undefined if neither does, for a kind from a later release, or for a node whose selector is not known. */
  kindOf(verdict: LoggedVerdict): SubjectKind | undefined;
  /** The commits that may have been made after it, oldest first. */
  commitsAfter(verdict: LoggedVerdict): RecentCommit[];
  /** The commits that hold its subject, oldest first. */
  holdersOf(verdict: LoggedVerdict): readonly string[];
  isOnDisk(verdict: LoggedVerdict): boolean;
  /** Nothing has been committed on top of its base. */
  isUncommitted(verdict: LoggedVerdict): boolean;
}

function onDisk(repo: string, path: string): Buffer | undefined {
  try {
    return path.split("/").includes("..") ? undefined : readBytesIfPresent(repoFile(repo, path).path);
  } catch {
    // A folder, or a link that leaves the repository, has taken the file's place.
    return undefined;
  }
}

async function readFileVersions(
  repo: string,
  commits: RecentCommit[],
  head: string | undefined,
  paths: ReadonlySet<string>,
) {
  const atHead =
    head && paths.size > 0 ? (await listFilesAt(repo, head)).map((file) => ({ ...file, commit: head })) : [];
  const committed = commits.flatMap(({ commit, files }) => files.map((file) => ({ ...file, commit })));
  const versions = [...committed, ...atHead].filter(({ path }) => paths.has(path));
  const blobs = await readBlobs(
    repo,
    versions.map(({ blob }) => blob),
  );
  return versions.map(({ path, commit, blob }) => ({ path, commit, content: blobs.get(blob) }));
}

/** Each is the same object for one kind and version. Without its `when`, which only narrows what is found. */
function selectionFinder(repo: string, rubric: string): (verdict: LoggedVerdict) => Selection | undefined {
  function selectionOf({ kind, version: number }: LoggedVerdict): Selection | undefined {
    const version = readableVersion(repo, rubric, number);
    if (version && (kind ?? version.subject) === version.subject)
      return { ...selectionOfVersion(version), when: undefined };
    const subject = SUBJECT_KINDS.find((known) => known === kind);
    return subject && { subject };
  }
  const found = new Map<string, Selection | undefined>();
  return (verdict) => {
    const key = `${verdict.kind} ${verdict.version}`;
    if (!found.has(key)) found.set(key, selectionOf(verdict));
    return found.get(key);
  };
}

/** The lines that a hunk adds are still in its file. */
function isHunkOnDisk(repo: string, { path, state }: LoggedVerdict): boolean {
  const added = addedTextOf(state?.diff ?? "");
  return !!path && added !== "" && normalizeSource(onDisk(repo, path)?.toString() ?? "").includes(added);
}

export async function locateRejections(
  repo: string,
  rubric: string,
  rejected: readonly LoggedVerdict[],
): Promise<RejectionLocations> {
  const earliest = rejected.reduce((time, { at }) => Math.min(time, Date.parse(at)), Date.now());
  const commits =
    rejected.length > 0 ? (await readCommitsSince(repo, new Date(earliest - HOOK_MS))).reverse() : [];
  const head = findCommit(repo, "HEAD");
  const selectionOf = selectionFinder(repo, rubric);

  const held: { subject: string; commit: string }[] = [];
  const present = new Set<string>();
  for (const [selection, own] of groupBy(
    rejected.filter(({ gate }) => !gate),
    selectionOf,
  )) {
    if (selection === undefined) continue;
    const { subject: kind } = selection;
    if (!isCodeKind(kind)) {
      // A title and a list of files are no part of a subject's key.
      for (const { commit, message, patch } of commits)
        for (const { state } of KINDS[kind].subjectsOf({ title: "", message, paths: [], patch }))
          held.push({ subject: subjectKeyOf(state), commit });
      for (const each of own) if (isHunkOnDisk(repo, each)) present.add(each.subject);
      continue;
    }
    const subjectsIn = async (path: string, content: Buffer | undefined) =>
      (await extractSubjects(narrowed(selection, kind), path, content ?? "")).subjects.map(({ state }) =>
        subjectKeyOf(state),
      );
    const paths = new Set(own.flatMap(({ path }) => path ?? []));
    for (const { path, commit, content } of await readFileVersions(repo, commits, head, paths))
      for (const subject of await subjectsIn(path, content)) held.push({ subject, commit });
    for (const path of paths)
      for (const subject of await subjectsIn(path, onDisk(repo, path))) present.add(subject);
  }

  const holders = groupBy(held, ({ subject }) => subject);
  const commitsAfter = ({ base }: LoggedVerdict) =>
    commits.slice(commits.findIndex(({ commit }) => commit === base) + 1);
  return {
    head,
    kindOf(verdict) {
      const { subject, select } = selectionOf(verdict) ?? {};
      return subject === "node" && !select ? undefined : subject;
    },
    commitsAfter,
    // Before the first commit, and in an agent's turn, the base is a tree and never HEAD.
    isUncommitted: (verdict) => verdict.base === head || commitsAfter(verdict).length === 0,
    holdersOf: ({ subject }) => (holders.get(subject) ?? []).map(({ commit }) => commit),
    isOnDisk: ({ subject }) => present.has(subject),
  };
}
