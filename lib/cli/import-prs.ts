import { runImport } from "./import";
import type { CommandOutput } from "./output";
import type { ImportPrsFlags } from "./usage/import-prs";

export function importPrs(repo: string, names: string[], flags: ImportPrsFlags): Promise<CommandOutput> {
  return runImport(repo, flags, {
    kind: "prs",
    rubric: flags.rubric,
    subject: flags.subject,
    select: flags.select,
    presumeGood: flags.presumeGood ? undefined : false,
    names,
    limit: flags.limit,
    branch: flags.branch,
    commits: flags.commits,
    since: flags.since,
    until: flags.until,
    reverts: flags.reverts,
    github: flags.github,
    githubRepo: flags.githubRepo,
    maxWait: flags.maxWait,
    paths: flags.path,
    authors: flags.author,
    maxBots: flags.bots ? flags.maxBots : 0,
    botNames: flags.bot,
    verdicts: flags.verdict,
    prLabels: flags.prLabel,
  });
}
