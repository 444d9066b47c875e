import { rmSync } from "node:fs";
import * as z from "zod";
import { hashOf } from "@/lib/base/files/hash";
import type { RepoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { localFile, writeAtomically } from "@/lib/base/files/write";
import { formatDuration } from "@/lib/base/text/format";
import type { ImportOptions } from "../found-cases";
import { GitHubClient } from "./client";
import type { Connection } from "./connection";
import {
  LIST_NAMES,
  MERGED_PRS_QUERY,
  mergedPrsSchema,
  ONE_PR_QUERY,
  type PullRequest,
  pullRequestSchema,
  restOfListQuery,
} from "./queries";

const DAY_MS = 86_400_000;

const checkpointSchema = z.object({
  startedAt: z.number(),
  prs: z.array(pullRequestSchema),
  after: z.string().nullish(),
  /** Every PR updated since this time has been listed. */
  listedTo: z.number().optional(),
});
type Checkpoint = z.infer<typeof checkpointSchema>;

/** A checkpoint only saves requests, so one that is old or damaged is passed over. */
function readCheckpoint(file: RepoFile): Checkpoint {
  const fresh = { startedAt: Date.now(), prs: [] };
  try {
    const saved = checkpointSchema.parse(JSON.parse(readTextIfPresent(file) ?? ""));
    return Date.now() - saved.startedAt < DAY_MS ? saved : fresh;
  } catch {
    return fresh;
  }
}

/** A repository's merged PRs, fetched as far as needed and kept on disk until the import has finished. */
export class MergedPrs {
  readonly #client: GitHubClient;
  readonly #file: RepoFile;
  readonly #checkpoint: Checkpoint;
  readonly #byNumber = new Map<number, PullRequest>();
  readonly #byCommit = new Map<string | undefined, PullRequest>();
  readonly #report: (unit: string) => void;

  constructor(repo: string, connection: Connection, options: ImportOptions & { maxWait: number }) {
    const { endpoint, owner, name } = connection;
    this.#report = (unit) => options.onProgress?.({ done: this.#byNumber.size, total: null, unit });
    const onWait = (seconds: number) =>
      this.#report(`PRs (rate limited, waiting ${formatDuration(seconds)})`);
    this.#client = new GitHubClient(connection, { ...options, onWait });
    this.#file = localFile(repo, `github-${hashOf([endpoint, owner, name])}.json`);
    this.#checkpoint = readCheckpoint(this.#file);
    for (const pr of this.#checkpoint.prs) this.#index(pr);
  }

  mergedBy(commit: string): PullRequest | undefined {
    return this.#byCommit.get(commit);
  }

  /** GitHub cannot list by merge date, but no PR was last updated before it was merged. */
  async listMergedSince(date: string): Promise<void> {
    const checkpoint = this.#checkpoint;
    const needed = Math.max(0, Date.parse(date) - DAY_MS / 24);
    while ((checkpoint.listedTo ?? Number.POSITIVE_INFINITY) > needed) {
      const { pullRequests } = await this.#client.ask(
        MERGED_PRS_QUERY,
        { after: checkpoint.after },
        mergedPrsSchema,
      );
      const { nodes, pageInfo } = pullRequests;
      for (const pr of nodes) await this.#add(pr);
      const last = pageInfo.hasNextPage && pageInfo.endCursor !== checkpoint.after ? nodes.at(-1) : undefined;
      checkpoint.listedTo = last ? Date.parse(last.updatedAt) : 0;
      checkpoint.after = pageInfo.endCursor;
      this.#save();
    }
  }

  /** Undefined when the number is an issue's, or that of a PR that was not merged. */
  async numbered(number: number): Promise<PullRequest | undefined> {
    if (!this.#byNumber.has(number) && number < 2 ** 31) {
      const schema = z.object({ pullRequest: pullRequestSchema.nullable() });
      const { pullRequest } = await this.#client.ask(ONE_PR_QUERY, { number }, schema);
      if (pullRequest?.mergedAt) await this.#add(pullRequest);
      this.#save();
    }
    return this.#byNumber.get(number);
  }

  forget(): void {
    rmSync(this.#file.path, { force: true });
  }

  async #add(pr: PullRequest): Promise<void> {
    for (const name of LIST_NAMES) {
      const list: { pageInfo: PullRequest["labels"]["pageInfo"]; nodes: unknown[] } = pr[name];
      const schema = z.object({ pullRequest: z.object({ [name]: pullRequestSchema.shape[name] }) });
      for (let after: unknown; list.pageInfo.hasNextPage && list.pageInfo.endCursor !== after; ) {
        after = list.pageInfo.endCursor;
        const { pullRequest } = await this.#client.ask(
          restOfListQuery(name),
          { number: pr.number, after },
          schema,
        );
        for (const rest of Object.values(pullRequest)) {
          list.nodes.push(...rest.nodes);
          list.pageInfo = rest.pageInfo;
        }
      }
    }
    this.#index(pr);
  }

  #index(pr: PullRequest): void {
    this.#byNumber.set(pr.number, pr);
    this.#byCommit.set(pr.mergeCommit?.oid, pr);
  }

  #save(): void {
    writeAtomically(
      this.#file.path,
      JSON.stringify({ ...this.#checkpoint, prs: [...this.#byNumber.values()] }),
    );
    this.#report("PRs on GitHub");
  }
}
