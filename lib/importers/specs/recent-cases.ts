import { changeOf, nameOf } from "@/lib/base/git/find-changes";
import { readLastCommits } from "@/lib/base/git/history";
import { plural } from "@/lib/base/text/format";
import { caseIdOf } from "@/lib/subjects/identity";
import { type ChangeSubjectKind, KINDS } from "@/lib/subjects/kinds";
import { casesOfChanges } from "../commits/change-cases";
import type { FoundCases, ImportOptions } from "../found-cases";
import { presumedGood } from "../presumed-good";
import { knownBots } from "../prs/bots";
import { findPrCases } from "../prs/pr-cases";
import { prsSourceSchema } from "../prs/prs-source";
import { globList, type Wanted } from "../wanted";
import { sampleOf } from "./sample";
import type { SpecsSource } from "./specs-source";

const USUAL_DEPTH = 200;
/** One commit may hold thousands of hunks. */
const USUAL_SAMPLE = 500;

/** A hook is asked about each commit as it is made, on whatever branch, and never about a bot's. */
async function inEachCommit(
  repo: string,
  { tip, depth }: { tip: string; depth: number },
  wanted: Wanted,
  options: ImportOptions,
): Promise<FoundCases> {
  const commits = (await readLastCommits(repo, tip, depth)).map(changeOf);
  const bots = new Set(commits.filter(knownBots([]).opened));
  const found = await casesOfChanges(
    repo,
    commits.filter((each) => !bots.has(each)),
    wanted,
    options,
  );
  for (const each of bots) found.skipped.push({ where: nameOf(each), reason: "made by a bot" });
  for (const each of wanted.presumeGood ? found.candidates : [])
    each.labels = presumedGood(each.case.origin.commit ?? tip);
  return { ...found, summary: `Read the last ${plural(commits.length, "commit")}.` };
}

/** The hunks, messages or changes of the last commits that lead to `tip`. */
export async function findRecentCases(
  repo: string,
  { depth = USUAL_DEPTH, sample = USUAL_SAMPLE, seed }: SpecsSource,
  { tip, subject }: { tip: string; subject: ChangeSubjectKind },
  wanted: Wanted,
  options: ImportOptions,
): Promise<FoundCases> {
  const mainline = prsSourceSchema.parse({ kind: "prs", branch: tip, limit: depth, commits: true });
  const found =
    KINDS[subject].per === "change"
      ? await findPrCases(repo, mainline, wanted, options)
      : await inEachCommit(repo, { tip, depth }, wanted, options);
  const count = new Set(found.candidates.map((each) => caseIdOf(each.case.state))).size;
  if (count === 0) {
    found.warnings.push(
      `No ${subject} in those commits is about ${globList(wanted.globs).join(", ")}${wanted.selection.when ? ` and matches ${wanted.selection.when}` : ""}. Read more of them with --depth.`,
    );
  }
  const taken = count > sample ? `Took ${sample} of ${plural(count, subject)}; --sample takes more.` : "";
  return {
    ...found,
    candidates: sampleOf(found.candidates, { sample, seed }),
    summary: [found.summary, taken].filter(Boolean).join(" ") || undefined,
  };
}
