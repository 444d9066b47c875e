import { RubricError } from "@/lib/base/errors";
import { DiffQueue } from "@/lib/base/git/diff-queue";
import { type Change, findNamedChange, nameOf, SHALLOW_ADVICE } from "@/lib/base/git/find-changes";
import { isShallow, requireCommit } from "@/lib/base/git/repository";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { changeState } from "@/lib/subjects/change-state";
import { MAX_SOURCE_BYTES, TOO_LARGE } from "@/lib/subjects/extract-subjects";
import { type FoundCases, type ImportOptions, noFindings } from "../found-cases";
import type { GitHubHistory } from "../github/github-history";
import { knownBots } from "./bots";
import type { PrsSource } from "./prs-source";
import { findReverts } from "./reverts";
import { labelsOf } from "./rulings";
import { type Selection, selectNamed, selectNewest } from "./select-changes";
import { walkChanges } from "./walk-changes";

const SMALLEST_PAGE = 200;

export async function casesOfChanges(
  repo: string,
  changes: Change[],
  options: ImportOptions = {},
  diffs = new DiffQueue(repo),
): Promise<FoundCases> {
  const findings = noFindings();
  const shallow = isShallow(repo);
  if (shallow) findings.warnings.push(SHALLOW_ADVICE);
  const skip = (change: Change, reason: string) => findings.skipped.push({ where: nameOf(change), reason });

  const readable = [...new Map(changes.map((change) => [change.commit, change])).values()].filter(
    (change) => {
      // At a shallow clone's edge a commit shows no parent, and its diff would be the whole tree.
      if (shallow && change.parents.length === 0)
        skip(change, "its parent is missing from this shallow clone");
      else if (change.parents.length > 2) skip(change, "merges several branches at once");
      else return true;
      return false;
    },
  );

  let done = 0;
  diffs.add(readable);
  for (const change of readable) {
    const diff = await diffs.take(change.commit);
    options.signal?.throwIfAborted();
    const { commit, number, author, date, title, bot, url } = change;
    if (!diff?.files.length) skip(change, "changes no file");
    else if (diff.patch.length > MAX_SOURCE_BYTES) skip(change, `its diff is ${TOO_LARGE}`);
    else {
      const paths = diff.files.map(({ path }) => path);
      const origin = { kind: "pr", commit, number, author, date, bot, url } as const;
      findings.candidates.push({
        case: withIdAndGroup({ state: changeState(title, paths, diff.patch), origin }),
      });
    }
    if (++done % 50 === 0) options.onProgress?.({ done, total: readable.length, unit: "changes" });
  }
  return findings;
}

async function select(
  repo: string,
  source: PrsSource,
  github: GitHubHistory | undefined,
  diffs: DiffQueue,
  signal?: AbortSignal,
): Promise<Selection> {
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

  const startDiffs = (chosen: Change[]) => diffs.add(chosen.filter(({ parents }) => parents.length > 0));
  if (names.length === 0) return selectNewest(repo, pages(), source, startDiffs);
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

async function labelledCases(
  repo: string,
  source: PrsSource,
  options: ImportOptions,
  diffs: DiffQueue,
): Promise<FoundCases> {
  // Octokit takes longer to load than a small local import takes to run.
  const github = source.github
    ? new (await import("../github/github-history")).GitHubHistory(repo, source, options)
    : undefined;
  const { chosen, history, skipped, warnings } = await select(repo, source, github, diffs, options.signal);
  const reviews = await github?.rulingsOn(chosen);
  const reverts = source.reverts ? findReverts(history) : undefined;
  const findings = await casesOfChanges(repo, chosen, options, diffs);

  for (const candidate of findings.candidates) {
    const { origin } = candidate.case;
    const revert = reverts?.get(origin.commit ?? "");
    const review = reviews?.rulings.get(origin.commit ?? "");
    candidate.labels = [
      ...(revert ? labelsOf("revert", revert) : []),
      ...(review ? labelsOf("review", review) : []),
    ];
  }
  github?.finish();
  return {
    candidates: findings.candidates,
    skipped: [...findings.skipped, ...skipped],
    warnings: [...findings.warnings, ...warnings, ...(reviews?.warnings ?? [])],
  };
}

export async function findPrCases(
  repo: string,
  source: PrsSource,
  options: ImportOptions,
): Promise<FoundCases> {
  refuseContradictions(source);
  const diffs = new DiffQueue(repo);
  try {
    return await labelledCases(repo, source, options, diffs);
  } finally {
    diffs.close();
  }
}
