import { splitPatch } from "./patch";
import { findCommit } from "./repository";
import { nulSeparated, runGit } from "./run-git";

/** Plumbing with these flags gives the same patch whatever the user's settings are. */
const DIFF_FLAGS = ["-r", "-M", "--no-ext-diff", "--no-textconv", "--no-color", "--no-abbrev"];
/** Finding each blob's shortest unique name takes time, and a state drops those lines anyway. */
const BULK_FLAGS = ["--stdin", "--always", "--root", "--full-index"];

export interface ChangedFile {
  path: string;
  /** A, M, D, R, T or U. */
  status: string;
  mode: string;
  blob: string;
  oldBlob: string;
  /** Where a renamed file was. */
  oldPath?: string;
  /** In a merge, what the other side has. */
  incomingBlob?: string;
}

export interface Diff {
  files: ChangedFile[];
  patch: string;
}

/** Reads `--raw -p -z` output: an entry for each file, an empty field, then the patch. */
function parseDiff(fields: string[]): Diff {
  const files: ChangedFile[] = [];
  let at = 0;
  while (fields[at]?.startsWith(":")) {
    const [, mode = "", oldBlob = "", blob = "", [status = ""] = ""] = (fields[at] ?? "").split(" ");
    const oldPath = status === "R" || status === "C" ? fields[++at] : undefined;
    files.push({ path: fields[at + 1] ?? "", status, mode, blob, oldBlob, oldPath });
    at += 2;
  }
  return { files, patch: fields.slice(at + 1).join("\0") };
}

export interface CommitParents {
  commit: string;
  parents: readonly string[];
}

function againstFirstParents(commits: readonly CommitParents[]): string {
  return commits.map(({ commit, parents }) => `${[commit, ...parents.slice(0, 1)].join(" ")}\n`).join("");
}

/** The paths that each commit touched, with both names of a renamed file. Far quicker than a patch. */
export async function listChangedPaths(
  repo: string,
  commits: readonly CommitParents[],
): Promise<Map<string, string[]>> {
  const args = ["diff-tree", "--stdin", "--root", "--raw", "-r", "-z", "--no-renames"];
  const fields = nulSeparated(await runGit(repo, args, againstFirstParents(commits)));
  const changed = new Map<string, string[]>();
  let paths: string[] = [];
  for (let at = 0; at < fields.length; at++) {
    if (fields[at]?.startsWith(":")) paths.push(fields[++at] ?? "");
    else {
      paths = [];
      changed.set(fields[at] ?? "", paths);
    }
  }
  return changed;
}

/** Each commit against its first parent, through one process. */
export async function diffCommits(
  repo: string,
  commits: readonly CommitParents[],
): Promise<Map<string, Diff>> {
  const args = ["diff-tree", ...BULK_FLAGS, "--raw", "-p", "-z", ...DIFF_FLAGS];
  const output = await runGit(repo, args, againstFirstParents(commits));

  // Each commit's part opens with its hash and a NUL, after the newline or NUL that ended the last part.
  const diffs = new Map<string, Diff>();
  let start = 0;
  commits.forEach(({ commit }, index) => {
    const next = commits[index + 1];
    const bodyStart = start + commit.length + 1;
    let end = next ? output.indexOf(`${next.commit}\0`, bodyStart) : output.length;
    while (next && end > bodyStart && output[end - 1] !== 10)
      end = output.indexOf(`${next.commit}\0`, end + 1);
    diffs.set(commit, parseDiff(output.toString("utf8", bodyStart, end).split("\0")));
    start = end;
  });
  return diffs;
}

async function readDiff(repo: string, command: string[], ends: string[]): Promise<Diff> {
  const output = await runGit(repo, [...command, "--raw", "-z", ...DIFF_FLAGS, ...ends, "--"]);
  return parseDiff(output.toString("utf8").split("\0"));
}

/** Between two commits or trees, given by hash. */
export function diffTrees(repo: string, from: string, to: string): Promise<Diff> {
  return readDiff(repo, ["diff-tree", "-p"], [from, to]);
}

/** What the next commit holds. In a merge, a file that came unchanged from the other side is left out. */
export async function diffStaged(repo: string, base: string): Promise<Diff> {
  const index = ["diff-index", "--cached", "--ita-invisible-in-index"];
  const staged = readDiff(repo, [...index, "-p"], [base]);
  const incoming = findCommit(repo, "MERGE_HEAD");
  const diff = await staged;
  if (!incoming) return diff;
  const own = new Map(
    (await readDiff(repo, index, [incoming])).files.map(({ path, oldBlob }) => [path, oldBlob]),
  );
  const files = diff.files.flatMap((file) =>
    own.has(file.path) ? { ...file, incomingBlob: own.get(file.path) } : [],
  );
  const theirs = new Set(diff.files.flatMap(({ path }) => (own.has(path) ? [] : path)));
  return {
    files,
    patch: splitPatch(diff.patch)
      .flatMap(({ path, text }) => (theirs.has(path) ? [] : text))
      .join(""),
  };
}
