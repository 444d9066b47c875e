import { inChunks } from "@/lib/base/in-chunks";
import { type CommitParents, type Diff, diffCommits } from "./diffs";

const COMMITS_A_PROCESS = 350;

/** Diffs commits in the background, in two git processes, while the caller does other work. */
export class DiffQueue {
  readonly #repo: string;
  readonly #batches = new Map<string, Promise<Map<string, Diff>>>();
  readonly #lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];
  #isClosed = false;

  constructor(repo: string) {
    this.#repo = repo;
  }

  add(commits: readonly CommitParents[]): void {
    const fresh = commits.filter(({ commit }) => !this.#batches.has(commit));
    for (const batch of inChunks(fresh, COMMITS_A_PROCESS)) {
      const diffs = Promise.resolve(this.#lanes.shift()).then(() =>
        this.#isClosed ? new Map<string, Diff>() : diffCommits(this.#repo, batch),
      );
      // A failure is thrown by `take`, and is of no interest if the caller has stopped.
      this.#lanes.push(diffs.catch(() => undefined));
      for (const { commit } of batch) this.#batches.set(commit, diffs);
    }
  }

  /** A commit's diff, which the queue then lets go of. */
  async take(commit: string): Promise<Diff | undefined> {
    const diffs = await this.#batches.get(commit);
    const diff = diffs?.get(commit);
    diffs?.delete(commit);
    return diff;
  }

  /** Starts no more processes. */
  close(): void {
    this.#isClosed = true;
  }
}
