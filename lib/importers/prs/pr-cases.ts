import { RubricError } from "@/lib/base/errors";
import type { LabelSource } from "@/lib/base/files/label-schema";
import { DiffQueue } from "@/lib/base/git/diff-queue";
import { type Change, findNamedChange } from "@/lib/base/git/find-changes";
import { readCommitsBetween } from "@/lib/base/git/history";
import { requireCommit } from "@/lib/base/git/repository";
import { groupBy } from "@/lib/base/group-by";
import { plural } from "@/lib/base/text/format";
import { cutPer } from "@/lib/subjects/kinds";
import { casesOfChanges } from "../commits/change-cases";
import type { FoundCases, ImportOptions } from "../found-cases";
import type { GitHubHistory } from "../github/github-history";
import { globList, type Wanted } from "../wanted";
import { knownBots } from "./bots";
import { labelsInPr } from "./pr-labels";
import type { PrsSource } from "./prs-source";
import { findReverts } from "./reverts";
import type { Ruling } from "./rulings";
import { type Choice, selectNamed, selectNewest } from "./select-changes";
import { walkChanges } from "./walk-changes";

const SMALLEST_PAGE = 200;

async function select(
  repo: string,
  source: PrsSource,
  github: GitHubHistory | undefined,
  onChosen: (changes: Change[]) => void,
  signal?: AbortSignal,
): Promise<Choice> {
  const { names, limit, branch = "HEAD" } = source;
  const bots = knownBots(source.botNames);
  // Pages double, so two of them reach the limit, and the first is diffed while the second is read.
  const firstPage = Math.max(Math.ceil(limit / 3), SMALLEST_PAGE);
  const local = walkChanges(repo, requireCommit(repo, branch), firstPage);

  async function* pages(): AsyncGenerator<Change[]> {
    for await (const page of github?.join(local) ?? local) {
      signal?.throwIfAborted();
      for (const change of page) change.bot = bots.opened(change);
      yield page;
    }
  }

  if (names.length === 0) return selectNewest(repo, pages(), source, onChosen);
  const named: Change[] = [];
  for (const name of names)
    named.push(await (github?.findNamed(name) ?? findNamedChange(repo, name, branch)));
  return selectNamed(pages(), named);
}

function refuseContradictions({ since, until, github, githubRepo, verdicts, prLabels }: PrsSource): void {
  if (since && until && since > until) {
    throw new RubricError("input", `The first day, ${since}, is after the last, ${until}. Swap them.`);
  }
  if (!github && (githubRepo || Object.keys({ ...verdicts, ...prLabels }).length > 0)) {
    throw new RubricError("input", "--github-repo, --verdict and --pr-label need GitHub. Add --github.");
  }
}

/** The commits that were written for a PR. A squashed one has only the commit that it became. */
async function ownCommitsOf(repo: string, change: Change): Promise<Change[]> {
  const { commit, parents, members, number, title, bot, url } = change;
  const [base] = parents;
  const own =
    members ?? (base && parents.length > 1 ? await readCommitsBetween(repo, base, commit) : [change]);
  return own.filter((each) => each.parents.length < 2).map((each) => ({ ...each, number, title, bot, url }));
}

async function labelledCases(
  repo: string,
  source: PrsSource,
  wanted: Wanted,
  options: ImportOptions,
  diffs: DiffQueue,
): Promise<FoundCases> {
  // Octokit takes longer to load than a small local import takes to run.
  const github = source.github
    ? new (await import("../github/github-history")).GitHubHistory(repo, source, options)
    : undefined;
  const { subject } = wanted.selection;
  const isOfCommits = cutPer(subject) === "commit";
  const startDiffs = (some: Change[]) => {
    if (!isOfCommits) diffs.add(some.filter(({ parents }) => parents.length > 0));
  };
  const { chosen, history, skipped, warnings } = await select(
    repo,
    source,
    github,
    startDiffs,
    options.signal,
  );
  const reviews = await github?.rulingsOn(chosen);
  const reverts = source.reverts ? findReverts(history) : undefined;
  const read: Change[] = [];
  for (const change of chosen) read.push(...(isOfCommits ? await ownCommitsOf(repo, change) : [change]));
  const findings = await casesOfChanges(repo, read, wanted, options, diffs);

  for (const [commit, own] of groupBy(findings.candidates, (each) => each.case.origin.commit ?? "")) {
    const [revert, review] = [reverts?.get(commit), reviews?.rulings.get(commit)];
    const rulings: [LabelSource, Ruling][] = [];
    if (revert) rulings.push(["revert", revert]);
    if (review) rulings.push(["review", review]);
    const labels = labelsInPr(wanted, { commit, rulings, subjects: own.length });
    for (const candidate of own) candidate.labels = labels;
  }
  github?.finish();
  const isWhole = cutPer(subject) === "change";
  return {
    candidates: findings.candidates,
    skipped: [...findings.skipped, ...skipped],
    warnings: [...findings.warnings, ...warnings, ...(reviews?.warnings ?? [])],
    ...(!isWhole && {
      summary: `Read ${plural(chosen.length, source.commits ? "change" : "PR")}: ${plural(findings.candidates.length, subject)} newly written.`,
    }),
  };
}

export async function findPrCases(
  repo: string,
  source: PrsSource,
  wanted: Wanted,
  options: ImportOptions,
): Promise<FoundCases> {
  refuseContradictions(source);
  // A PR that touches none of the rubric's files must not use up the limit.
  const globs = globList(wanted.globs);
  const paths = source.paths.length > 0 || globs.join() !== "**" ? globs : [];
  const diffs = new DiffQueue(repo);
  try {
    return await labelledCases(repo, { ...source, paths }, wanted, options, diffs);
  } finally {
    diffs.close();
  }
}
