import { nulSeparated, runGit } from "./run-git";

export interface Commit {
  commit: string;
  parents: string[];
  author: string;
  email: string;
  /** When it was written. A rebase keeps this and renews `date`. */
  authorDate: string;
  date: string;
  message: string;
}

const LOG_FLAGS = [
  "-z",
  "--no-show-signature",
  "--no-notes",
  "--encoding=UTF-8",
  "--format=%H%n%P%n%an%n%ae%n%aI%n%cI%n%B",
];

function parseCommit(entry: string): Commit {
  const head = entry.split("\n", 6);
  const [commit = "", parents = "", author = "", email = "", authorDate = "", date = ""] = head;
  const message = entry.slice(head.reduce((length, line) => length + line.length + 1, 0));
  return { commit, parents: parents ? parents.split(" ") : [], author, email, authorDate, date, message };
}

async function readLog(repo: string, args: readonly string[], input?: string): Promise<Commit[]> {
  return nulSeparated(await runGit(repo, ["log", ...LOG_FLAGS, ...args, "--"], input)).map(parseCommit);
}

const LARGEST_PAGE = 2000;

/** The mainline from `tip`, newest first, in pages that grow from `firstSize`. */
export async function* mainlinePages(
  repo: string,
  tip: string,
  firstSize = LARGEST_PAGE,
): AsyncGenerator<Commit[]> {
  let next: string | undefined = tip;
  for (let size = firstSize; next; size *= 2) {
    const count = Math.min(size, LARGEST_PAGE);
    const page: Commit[] = await readLog(repo, ["--first-parent", `--max-count=${count}`, next]);
    yield page;
    next = page.at(-1)?.parents[0];
  }
}

/** The mainline from `tip`, newest first, read a page at a time. */
export async function* walkMainline(repo: string, tip: string): AsyncGenerator<Commit> {
  for await (const page of mainlinePages(repo, tip)) yield* page;
}

/** The commits that the merges in a stretch of the mainline brought in, by hash. */
export async function readMergedCommits(repo: string, page: readonly Commit[]): Promise<Map<string, Commit>> {
  const tips = page.flatMap(({ parents }) => parents.slice(1));
  if (tips.length === 0) return new Map();
  const base = page.findLast(({ parents }) => parents.length > 1)?.parents[0];
  const commits = await readLog(repo, ["--stdin"], `${tips.join("\n")}\n^${base}\n`);
  const merged = new Map(commits.map((each) => [each.commit, each]));
  for (const { commit } of page) merged.delete(commit);
  return merged;
}

export async function readCommit(repo: string, hash: string): Promise<Commit> {
  const [commit] = await readLog(repo, ["--max-count=1", hash]);
  if (!commit) throw new Error(`git log returned nothing for ${hash}.`);
  return commit;
}

/** What `tip` has and `base` lacks, without merges, oldest first. Both are hashes. */
export function readCommitsBetween(repo: string, base: string, tip: string): Promise<Commit[]> {
  return readLog(repo, ["--no-merges", "--reverse", tip, `^${base}`]);
}

/** The last commits that lead to `tip`, on any branch, without merges, newest first. */
export function readLastCommits(repo: string, tip: string, count: number): Promise<Commit[]> {
  return readLog(repo, ["--no-merges", `--max-count=${count}`, tip]);
}

/** What `tip` and the local branches have gained since a time, newest first. */
export function readLocalCommits(repo: string, tip: string, since: Date, most: number): Promise<Commit[]> {
  const age = `--max-age=${Math.floor(since.getTime() / 1000)}`;
  return readLog(repo, [`--max-count=${most}`, age, "--branches", tip]);
}
