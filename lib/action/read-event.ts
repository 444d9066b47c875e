import { readFileSync } from "node:fs";
import * as z from "zod";
import { RubricError, toRubricError } from "@/lib/base/errors";
import { validate } from "@/lib/base/files/validate";
import { findCommit } from "@/lib/base/git/repository";
import { findPresentBase } from "./present-base";

const shaSchema = z.string().regex(/^[0-9a-f]{40,64}$/, "must be a commit's hash.");
const sideSchema = z.object({
  sha: shaSchema,
  ref: z.string().optional(),
  repo: z.object({ full_name: z.string().optional() }).nullish(),
});
const pullRequestSchema = z.object({
  action: z.string().optional(),
  changes: z.object({ base: z.unknown().optional() }).nullish(),
  pull_request: z.object({
    state: z.string().optional(),
    number: z.int().optional(),
    title: z.string().optional(),
    user: z.object({ login: z.string() }).nullish(),
    base: sideSchema,
    head: sideSchema,
  }),
});
type PullRequestEvent = z.infer<typeof pullRequestSchema>;
const mergeGroupSchema = z.object({ merge_group: z.object({ base_sha: shaSchema }) });

/** The change that the checkout holds. */
export interface ProposedChange {
  /** The commit whose rubrics apply. */
  base: string;
  /** What to check in place of the checkout, when that is a merge into an earlier base. */
  tip?: string;
  /** Absent for a merge group, which takes the title of its last commit. */
  title?: string;
  number?: number;
  /** Why GitHub keeps the repository's secrets from this run, if it does. */
  withoutSecrets?: string;
}

function checkedOut(repo: string, base: string): string {
  if (findCommit(repo, base)) return base;
  throw new RubricError(
    "input",
    `The base commit ${base.slice(0, 9)} is not in the checkout. Give actions/checkout "fetch-depth: 0".`,
  );
}

/** GitHub makes a new test merge for these. After a change of base, any other event may still get the old one. */
const FRESH_ACTIONS = ["opened", "synchronize"];

async function commitsOf(
  repo: string,
  { action = "", changes, pull_request: { base, head } }: PullRequestEvent,
  token: string,
): Promise<Pick<ProposedChange, "base" | "tip">> {
  // The test merge may stand on a newer base than the event names, and what came between is not this PR's.
  const mergedInto = findCommit(repo, "HEAD^2") === head.sha ? findCommit(repo, "HEAD^1") : undefined;
  if (!mergedInto) return { base: checkedOut(repo, base.sha) };
  if (FRESH_ACTIONS.includes(action) || !base.ref) return { base: mergedInto };
  try {
    const { tip, holdsCommit } = await findPresentBase(repo, base.ref, mergedInto, token);
    return { base: tip, tip: holdsCommit ? undefined : head.sha };
  } catch (error) {
    if (mergedInto === base.sha && !changes?.base) return { base: mergedInto };
    throw new RubricError(
      "unfinished",
      `The checkout may be a merge into an earlier base, and ${base.ref} could not be fetched. Push again, or give actions/checkout "fetch-depth: 0". ${toRubricError(error).message}`,
    );
  }
}

async function pullRequestOf(repo: string, event: PullRequestEvent, token: string): Promise<ProposedChange> {
  const { number, title, user, base, head } = event.pull_request;
  const withoutSecrets =
    head.repo?.full_name !== base.repo?.full_name
      ? "This pull request comes from a fork, and GitHub gives those no secrets."
      : user?.login === "dependabot[bot]"
        ? "Dependabot's pull requests get only Dependabot's own secrets. Add the judge's key there too."
        : undefined;
  return { ...(await commitsOf(repo, event, token)), title, number, withoutSecrets };
}

/** Undefined for a pull request that is merged or closed, which an edit still starts a run for. */
export async function readEvent(repo: string, token: string): Promise<ProposedChange | undefined> {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path } = process.env;
  if (!path || (name !== "pull_request" && name !== "merge_group")) {
    throw new RubricError(
      "input",
      `This action runs on pull_request and merge_group, not on ${name || "its own"}. Change "on:" in the workflow.`,
    );
  }
  const payload: unknown = JSON.parse(readFileSync(path, "utf8"));
  if (name === "pull_request") {
    const event = validate(pullRequestSchema, payload, "the event");
    return event.pull_request.state === "closed" ? undefined : pullRequestOf(repo, event, token);
  }
  return { base: checkedOut(repo, validate(mergeGroupSchema, payload, "the event").merge_group.base_sha) };
}
