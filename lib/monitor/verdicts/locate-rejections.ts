import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { type RecentCommit, readCommitsSince } from "@/lib/base/git/recent-commits";
import { findCommit } from "@/lib/base/git/repository";
import { listFilesAt, readBlobs } from "@/lib/base/git/trees";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { subjectKeyOf } from "@/lib/subjects/identity";
import { CHANGE_SUBJECT_KINDS, isCodeKind, KINDS, possibleKindsOf } from "@/lib/subjects/kinds";
import type { LoggedVerdict } from "./logged-verdict";

/** A commit is dated when `git commit` starts, which is before its hook has run. */
const HOOK_MS = 10 * 60_000;

/** Where rejected subjects are now. */
export interface RejectionLocations {
  /** The commit that holds the subject. */
  committedIn(verdict: LoggedVerdict): string | undefined;
  /** Its file has been committed since. */
  fileLanded(verdict: LoggedVerdict): boolean;
  isOnDisk(verdict: LoggedVerdict): boolean;
}

/** A title and a list of files are no part of a subject's key. */
const changeStatesOf = (patch: string) =>
  CHANGE_SUBJECT_KINDS.flatMap((kind) => KINDS[kind].statesOf("", [], patch));

function onDisk(repo: string, path: string): Buffer | undefined {
  try {
    return path.split("/").includes("..") ? undefined : readBytesIfPresent(repoFile(repo, path).path);
  } catch {
    // A folder, or a link that leaves the repository, has taken the file's place.
    return undefined;
  }
}

async function readFileVersions(repo: string, commits: RecentCommit[], paths: ReadonlySet<string>) {
  const head = findCommit(repo, "HEAD");
  const atHead =
    head && paths.size > 0 ? (await listFilesAt(repo, head)).map((file) => ({ ...file, commit: head })) : [];
  const committed = commits.flatMap(({ commit, files }) => files.map((file) => ({ ...file, commit })));
  const versions = [...atHead, ...committed].filter(({ path }) => paths.has(path));
  const blobs = await readBlobs(
    repo,
    versions.map(({ blob }) => blob),
  );
  return versions.map(({ path, commit, blob }) => ({ path, commit, content: blobs.get(blob) }));
}

export async function locateRejections(
  repo: string,
  rejected: readonly LoggedVerdict[],
): Promise<RejectionLocations> {
  const earliest = rejected.reduce((time, { at }) => Math.min(time, Date.parse(at)), Date.now());
  const commits = rejected.length > 0 ? await readCommitsSince(repo, new Date(earliest - HOOK_MS)) : [];
  const kinds = new Map(
    rejected.flatMap(({ path, state }) =>
      path && state ? [[path, possibleKindsOf(state).filter(isCodeKind)] as const] : [],
    ),
  );
  async function subjectsIn(path: string, content: Buffer | undefined): Promise<string[]> {
    const cuts = await Promise.all(
      (kinds.get(path) ?? []).map((kind) => extractSubjects(kind, path, content ?? "")),
    );
    return cuts.flatMap(({ subjects }) => subjects.map(({ state }) => subjectKeyOf(state)));
  }

  // Later entries win, so a subject ends up with the oldest commit that holds it.
  const holders = new Map(
    commits.flatMap(({ commit, patch }) =>
      changeStatesOf(patch).map((state) => [subjectKeyOf(state), commit]),
    ),
  );
  for (const { path, commit, content } of await readFileVersions(repo, commits, new Set(kinds.keys()))) {
    for (const subject of await subjectsIn(path, content)) holders.set(subject, commit);
  }
  const present = new Set<string>();
  for (const path of kinds.keys())
    for (const subject of await subjectsIn(path, onDisk(repo, path))) present.add(subject);

  const head = findCommit(repo, "HEAD");
  const nextCommit = ({ base }: LoggedVerdict) => commits.find(({ parent }) => parent === base);
  return {
    // A gate keeps no code, so all that is known is whether the commit that it stopped was made.
    committedIn: (verdict) =>
      verdict.state
        ? holders.get(verdict.subject)
        : verdict.scope === "staged"
          ? nextCommit(verdict)?.commit
          : undefined,
    fileLanded: (verdict) => nextCommit(verdict)?.files.some(({ path }) => path === verdict.path) ?? false,
    isOnDisk: (verdict) =>
      verdict.path && verdict.state ? present.has(verdict.subject) : verdict.base === head,
  };
}
