import { type Change, findNamedChange, nameOf, prNumberIn } from "@/lib/base/git/find-changes";
import { findCommit } from "@/lib/base/git/repository";
import { inChunks } from "@/lib/base/in-chunks";
import { plural } from "@/lib/base/text/format";
import type { ImportOptions } from "../found-cases";
import { type Bots, knownBots } from "../prs/bots";
import type { PrsSource } from "../prs/prs-source";
import type { Ruling } from "../prs/rulings";
import { findConnection } from "./connection";
import { MergedPrs } from "./merged-prs";
import type { PullRequest } from "./queries";
import { reviewRuling } from "./review-ruling";

/** Commits are joined a few at a time, so that a small import asks for few pages. */
const STEP = 20;
const REBASE_MS = 5 * 60_000;

/** A title in the commit's message stands, so that the case is the same with GitHub and without. */
function withPr(change: Change, { number, title, url, author, headRefName }: PullRequest): Change {
  return {
    ...change,
    title: change.number === undefined ? title : change.title,
    number,
    url,
    branch: headRefName,
    login: author?.login,
    bot: author?.__typename === "Bot",
    // Git's name for the author stays too, except where git has none but the merger's.
    author:
      change.parents.length > 1 && !change.members?.length ? (author?.login ?? change.author) : change.author,
  };
}

/** A squash is a new commit. A rebase keeps each commit's author date, and GitHub names only the last. */
function isRebased(change: Change, { commits }: PullRequest): boolean {
  const lastWritten = Date.parse(commits.nodes[0]?.commit.authoredDate ?? "");
  return (
    change.number === undefined &&
    change.parents.length === 1 &&
    lastWritten === Date.parse(change.authorDate)
  );
}

/** Joins what GitHub knows of PRs to the local history, which supplies the diffs. */
export class GitHubHistory {
  readonly #repo: string;
  readonly #source: PrsSource;
  readonly #prs: MergedPrs;
  readonly #bots: Bots;

  constructor(repo: string, source: PrsSource, options: ImportOptions) {
    this.#repo = repo;
    this.#source = source;
    this.#bots = knownBots(source.botNames);
    this.#prs = new MergedPrs(repo, findConnection(repo, source.githubRepo), {
      ...options,
      maxWait: source.maxWait,
    });
  }

  /** Also finds a PR that left no number in any message. */
  async findNamed(name: string): Promise<Change> {
    const number = prNumberIn(name);
    const merged = number === undefined ? undefined : (await this.#prs.numbered(number))?.mergeCommit?.oid;
    const commit = merged && findCommit(this.#repo, merged);
    return findNamedChange(this.#repo, commit ?? name, this.#source.branch);
  }

  /** The same history with GitHub's PRs filled in, and the commits of a rebased PR folded into one change. */
  async *join(pages: AsyncIterable<Change[]>): AsyncGenerator<Change[]> {
    let open: { change: Change; members: Change[]; size: number } | undefined;
    for await (const page of pages) {
      for (const step of inChunks(page, STEP)) {
        const joined: Change[] = [];
        for (const change of step) {
          if (this.#source.names.length === 0) await this.#prs.listMergedSince(change.date);
          const pr = this.#prs.mergedBy(change.commit);
          const isLoose = !pr && change.number === undefined && change.parents.length === 1;
          const isRebasedWith = ({ date }: Change) =>
            Math.abs(Date.parse(date) - Date.parse(change.date)) < REBASE_MS;
          if (open && open.members.length < open.size && isLoose && isRebasedWith(open.change)) {
            open.members.push(change);
            open.change.parents = change.parents;
            continue;
          }
          if (open) joined.push({ ...open.change, members: open.members });
          open =
            pr && isRebased(change, pr)
              ? { change: withPr(change, pr), members: [change], size: pr.commits.totalCount }
              : undefined;
          if (!open) joined.push(pr ? withPr(change, pr) : change);
        }
        yield joined;
      }
    }
    if (open) yield [{ ...open.change, members: open.members }];
  }

  /** The team's verdict on each change, by commit. Fills in the URL of any PR that was not yet joined. */
  async rulingsOn(changes: readonly Change[]): Promise<{ rulings: Map<string, Ruling>; warnings: string[] }> {
    const rulings = new Map<string, Ruling>();
    const unknown: string[] = [];
    for (const change of changes) {
      if (change.number === undefined) continue;
      const pr = await this.#prs.numbered(change.number);
      // A number typed by hand on an ordinary commit may only mention a PR.
      if (pr && (!pr.mergeCommit || pr.mergeCommit.oid === change.commit || change.parents.length > 1)) {
        change.url = pr.url;
        rulings.set(change.commit, reviewRuling(pr, this.#source, this.#bots));
      } else unknown.push(nameOf(change));
    }
    const examples = `${unknown.slice(0, 3).join(", ")}${unknown.length > 3 ? ", ..." : ""}`;
    const warning = `GitHub has no merged PR, and so no verdict, for ${plural(unknown.length, "commit")} (${examples}). If that is unexpected, check --github-repo.`;
    return { rulings, warnings: unknown.length > 0 ? [warning] : [] };
  }

  finish(): void {
    this.#prs.forget();
  }
}
