import { nulSeparated, runGit } from "./run-git";

export interface Commit {
  commit: string;
  parents: string[];
  author: string;
  date: string;
  message: string;
}

async function readLog(repo: string, args: readonly string[]): Promise<Commit[]> {
  const flags = [
    "-z",
    "--no-show-signature",
    "--no-notes",
    "--encoding=UTF-8",
    "--format=%H%n%P%n%an%n%cI%n%B",
  ];
  return nulSeparated(await runGit(repo, ["log", ...flags, ...args, "--"])).map((entry) => {
    const [commit = "", parents = "", author = "", date = "", ...message] = entry.split("\n");
    return { commit, parents: parents.split(" ").filter(Boolean), author, date, message: message.join("\n") };
  });
}

const PAGE = 2000;

/** The mainline from `tip`, newest first, read a page at a time. */
export async function* walkMainline(repo: string, tip: string): AsyncGenerator<Commit> {
  let next: string | undefined = tip;
  while (next) {
    const page: Commit[] = await readLog(repo, ["--first-parent", `--max-count=${PAGE}`, next]);
    yield* page;
    next = page.at(-1)?.parents[0];
  }
}

export async function readCommit(repo: string, hash: string): Promise<Commit> {
  const [commit] = await readLog(repo, ["--max-count=1", hash]);
  if (!commit) throw new Error(`git log returned nothing for ${hash}.`);
  return commit;
}
