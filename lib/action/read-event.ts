import { readFileSync } from "node:fs";
import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { validate } from "@/lib/base/files/validate";
import { findCommit } from "@/lib/base/git/repository";

const shaSchema = z.string().regex(/^[0-9a-f]{40,64}$/, "must be a commit's hash.");
const sideSchema = z.object({
  sha: shaSchema,
  repo: z.object({ full_name: z.string().optional() }).nullish(),
});
const pullRequestSchema = z.object({
  pull_request: z.object({
    number: z.int().optional(),
    title: z.string().optional(),
    user: z.object({ login: z.string() }).nullish(),
    base: sideSchema,
    head: sideSchema,
  }),
});
const mergeGroupSchema = z.object({ merge_group: z.object({ base_sha: shaSchema }) });

/** The change that the checkout holds. */
export interface ProposedChange {
  /** The commit whose rubrics apply. */
  base: string;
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

function pullRequestOf(repo: string, payload: unknown): ProposedChange {
  const { number, title, user, base, head } = validate(pullRequestSchema, payload, "the event").pull_request;
  // The test merge may stand on a newer base than the event names, and what came between is not this PR's.
  const mergedInto = findCommit(repo, "HEAD^2") === head.sha ? findCommit(repo, "HEAD^1") : undefined;
  const withoutSecrets =
    head.repo?.full_name !== base.repo?.full_name
      ? "This pull request comes from a fork, and GitHub gives those no secrets."
      : user?.login === "dependabot[bot]"
        ? "Dependabot's pull requests get only Dependabot's own secrets. Add the judge's key there too."
        : undefined;
  return { base: mergedInto ?? checkedOut(repo, base.sha), title, number, withoutSecrets };
}

export function readEvent(repo: string): ProposedChange {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path } = process.env;
  if (!path || (name !== "pull_request" && name !== "merge_group")) {
    throw new RubricError(
      "input",
      `This action runs on pull_request and merge_group, not on ${name || "its own"}. Change "on:" in the workflow.`,
    );
  }
  const payload: unknown = JSON.parse(readFileSync(path, "utf8"));
  if (name === "pull_request") return pullRequestOf(repo, payload);
  return { base: checkedOut(repo, validate(mergeGroupSchema, payload, "the event").merge_group.base_sha) };
}
