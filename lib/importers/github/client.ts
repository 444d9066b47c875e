import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/rest";
import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { githubFetch } from "@/lib/base/http/github-fetch";
import { networkCauseOf } from "@/lib/base/http/network-error";
import { formatDuration } from "@/lib/base/text/format";
import type { Connection } from "./connection";

const RESUMES = "Run the same import again to go on from here.";
const MOST_TRIES = 6;
const MOST_FAULTS = 3;

const bodySchema = z.object({
  data: z.object({ repository: z.unknown() }).nullish(),
  message: z.string().optional(),
  errors: z
    .array(
      z.object({ type: z.string().optional(), message: z.string(), path: z.array(z.unknown()).optional() }),
    )
    .default([]),
});

interface Reply {
  status: number;
  headers: Record<string, string | number | undefined>;
  data?: unknown;
}

export interface ClientOptions {
  maxWait: number;
  signal?: AbortSignal;
  onWait?: (seconds: number) => void;
}

/** How long a rate limit asks for, or undefined when the reply is not one. It can arrive inside a 200. */
function pauseAskedBy({ status, headers }: Reply, complaint: string, tries: number): number | undefined {
  const isSpent = String(headers["x-ratelimit-remaining"]) === "0";
  const retryAfter = Number(headers["retry-after"] ?? Number.NaN);
  const isLimited =
    status === 429 ||
    /rate.?limit|abuse/i.test(complaint) ||
    (status === 403 && (isSpent || retryAfter >= 0));
  if (!isLimited) return undefined;
  if (retryAfter >= 0) return retryAfter;
  const untilReset = Number(headers["x-ratelimit-reset"]) - Date.now() / 1000;
  return isSpent && !Number.isNaN(untilReset) ? Math.max(0, untilReset) + 1 : 60 * 2 ** (tries - 1);
}

/** Asks GitHub about one repository, one request at a time, as its secondary limits advise. */
export class GitHubClient {
  readonly #connection: Connection;
  readonly #options: ClientOptions;
  readonly #octokit: Octokit;
  #pageSize = 50;

  constructor(connection: Connection, options: ClientOptions) {
    const silent = () => undefined;
    this.#connection = connection;
    this.#options = options;
    this.#octokit = new Octokit({
      auth: connection.token,
      userAgent: "rubric-workbench",
      log: { debug: silent, info: silent, warn: silent, error: silent },
    });
  }

  /** The query's `repository`. `$size` is filled in, and shrinks when GitHub finds a page too heavy. */
  async ask<Schema extends z.ZodType>(
    query: string,
    variables: object,
    schema: Schema,
  ): Promise<z.output<Schema>> {
    const { maxWait, signal, onWait } = this.#options;
    let waited = 0;
    let faults = 0;
    for (let tries = 1; ; tries++) {
      const reply = await this.#send(query, variables);
      const body = bodySchema.safeParse(reply.data).data;
      // A number that is no PR is an answer, not a fault.
      const errors = body?.errors.filter(
        ({ type, path }) => type !== "NOT_FOUND" || path?.at(-1) !== "pullRequest",
      );
      const complaint = [errors?.[0]?.type, errors?.[0]?.message ?? body?.message].filter(Boolean).join(": ");
      // Partial data is never used: a list of reviews that failed to load would read as "unreviewed".
      const answer =
        reply.status === 200 && !complaint ? schema.safeParse(body?.data?.repository) : undefined;
      if (answer?.success) return answer.data;

      const pause = pauseAskedBy(reply, complaint, tries);
      if (pause === undefined) {
        this.#refuseIfFinal(reply.status, complaint);
        if (++faults > MOST_FAULTS) {
          const why = complaint || `status ${reply.status}, and no answer that could be read`;
          throw this.#error("unfinished", `failed (${why}). ${RESUMES}`);
        }
        this.#pageSize = Math.ceil(this.#pageSize / 2);
      } else {
        waited += pause;
        if (waited > maxWait || tries >= MOST_TRIES) {
          const advice = `Wait ${formatDuration(pause)}, or raise --max-wait. ${RESUMES}`;
          throw this.#error("unfinished", `is holding requests back under its rate limit. ${advice}`);
        }
        onWait?.(pause);
      }
      await sleep((pause ?? faults / 4) * 1000, undefined, { signal });
    }
  }

  async #send(query: string, given: object): Promise<Reply> {
    const { owner, name, endpoint } = this.#connection;
    const { signal } = this.#options;
    const variables = { owner, name, ...given, ...(query.includes("$size") && { size: this.#pageSize }) };
    const request = { fetch: githubFetch, signal };
    try {
      const baseUrl = endpoint.replace(/\/graphql$/, "");
      return await this.#octokit.request("POST /graphql", { baseUrl, query, variables, request });
    } catch (error) {
      signal?.throwIfAborted();
      const { response, message } = error as Error & { response?: Reply };
      return response ?? { status: 0, headers: {}, data: { message: networkCauseOf(error) ?? message } };
    }
  }

  #refuseIfFinal(status: number, complaint: string): void {
    const { owner, name } = this.#connection;
    if (status === 401) {
      throw this.#error("input", 'refused the token. Renew GITHUB_TOKEN, or run "gh auth login".');
    }
    if (status === 403 || /^(?:NOT_FOUND|FORBIDDEN|INSUFFICIENT_SCOPES)\b/.test(complaint)) {
      const fix = "Check --github-repo, and that the token may read its pull requests.";
      throw this.#error("input", `would not show ${owner}/${name} (${complaint || status}). ${fix}`);
    }
    if (status >= 300 && status < 500) {
      throw this.#error("input", `answered ${status}. Check that it is the address of a GitHub server.`);
    }
  }

  /** A server's words may echo the request, so the token is struck from them. */
  #error(code: "input" | "unfinished", text: string): RubricError {
    const { endpoint, token } = this.#connection;
    return new RubricError(code, `${new URL(endpoint).host} ${text.replaceAll(token, "[token]")}`);
  }
}
