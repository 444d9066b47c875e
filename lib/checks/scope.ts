import { RubricError } from "@/lib/base/errors";
import { type Diff, diffStaged, diffTrees } from "@/lib/base/git/diffs";
import { type Commit, readCommitsBetween } from "@/lib/base/git/history";
import { findCommit, requireGitRepository } from "@/lib/base/git/repository";
import { emptyTree, stagedTree, workingTree } from "@/lib/base/git/snapshots";
import { isRegularFile, readBlobs } from "@/lib/base/git/trees";
import { readLooseFile } from "@/lib/subjects/read-loose-file";

export interface CheckedFile {
  path: string;
  content: Buffer;
  /** What the file held in each parent. */
  before: Buffer[];
}

export interface CheckedChange extends Diff {
  /** Empty before there is a message. */
  title: string;
  /** Of the one commit that it is, or is about to be. */
  message?: string;
  /** The commit or tree that it starts from. */
  base: string;
  /** Its commit, if it has been made. */
  commit?: string;
  /** The commit or tree that it leads to. */
  result(): Promise<string>;
}

/** What a check looks at. */
export interface Scope {
  kind: "staged" | "files" | "branch" | "worktree" | "commit";
  /** Null for loose files, which make no change. */
  change: CheckedChange | null;
  /** Every path in it, deleted ones too. */
  paths: string[];
  /** The regular files that are there afterwards, as they are being checked. */
  read(applies: (path: string) => boolean): Promise<CheckedFile[]>;
  /** What the files that it deletes held. */
  readDeleted(applies: (path: string) => boolean): Promise<Omit<CheckedFile, "before">[]>;
  /** The commits that were made for it. Without this, its change's own message is the only one. */
  commits?(): Promise<Commit[]>;
}

function changeScope(repo: string, kind: Scope["kind"], change: CheckedChange): Scope {
  return {
    kind,
    change,
    paths: change.files.map(({ path }) => path),
    async read(applies) {
      const present = change.files.filter(({ path, mode }) => applies(path) && isRegularFile(mode));
      const blobs = await readBlobs(
        repo,
        present.flatMap(({ blob, oldBlob, incomingBlob }) => [blob, oldBlob, incomingBlob ?? oldBlob]),
      );
      return present.map(({ path, oldPath, blob, oldBlob, incomingBlob }) => {
        const content = blobs.get(blob);
        if (!content)
          throw new RubricError(
            "unfinished",
            `${path} is missing from this partial clone. Fetch it, and check again.`,
          );
        // A file that moved in from outside the globs has never been judged.
        const earlier = applies(oldPath ?? path) ? [oldBlob, incomingBlob ?? ""] : [];
        return { path, content, before: earlier.flatMap((each) => blobs.get(each) ?? []) };
      });
    },
    async readDeleted(applies) {
      const deleted = change.files.filter(({ path, status }) => status === "D" && applies(path));
      const blobs = await readBlobs(
        repo,
        deleted.map(({ oldBlob }) => oldBlob),
      );
      return deleted.flatMap(({ path, oldBlob }) => {
        const content = blobs.get(oldBlob);
        return content ? { path, content } : [];
      });
    },
  };
}

/** Reads the index and never the disk. */
export async function stagedScope(repo: string, title = "", message = title): Promise<Scope> {
  const base = findCommit(repo, "HEAD") ?? (await firstBase(repo));
  return changeScope(repo, "staged", {
    ...(await diffStaged(repo, base)),
    title,
    message,
    base,
    result: () => stagedTree(repo),
  });
}

function firstBase(repo: string): Promise<string> {
  requireGitRepository(repo);
  return emptyTree(repo);
}

/** From one commit or tree to another. */
export async function rangeScope(
  repo: string,
  kind: Scope["kind"],
  base: string,
  result: string,
  title: string,
  diff?: Diff,
): Promise<Scope> {
  const isMade = kind === "branch" || kind === "commit";
  const scope = changeScope(repo, kind, {
    ...(diff ?? (await diffTrees(repo, base, result))),
    title,
    message: title,
    base,
    commit: isMade ? result : undefined,
    result: async () => result,
  });
  return isMade ? { ...scope, commits: () => readCommitsBetween(repo, base, result) } : scope;
}

/** A caller that reads many commits has their diffs already. */
export async function commitScope(
  repo: string,
  { commit, parents, title }: Commit & { title: string },
  diff?: Diff,
): Promise<Scope> {
  return rangeScope(repo, "commit", parents[0] ?? (await emptyTree(repo)), commit, title, diff);
}

/** Everything on disk that differs from `base`, staged or not, tracked or not. */
export async function worktreeScope(
  repo: string,
  { base = findCommit(repo, "HEAD"), title = "" }: { base?: string; title?: string },
): Promise<Scope> {
  return rangeScope(repo, "worktree", base ?? (await firstBase(repo)), await workingTree(repo), title);
}

/** Some files as they are on disk, whole. */
export function filesScope(repo: string, names: readonly string[]): Scope {
  const files = new Map(
    names.map((name) => readLooseFile(repo, name)).map((file) => [file.path, { ...file, before: [] }]),
  );
  return {
    kind: "files",
    change: null,
    paths: [...files.keys()],
    read: async (applies) => [...files.values()].filter(({ path }) => applies(path)),
    readDeleted: async () => [],
  };
}
