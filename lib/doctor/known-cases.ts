import type { Label } from "@/lib/base/files/label-schema";
import { mistakeOf } from "@/lib/base/stats/verdict";
import { type LabelledCase, readEveryCase } from "@/lib/cases/labelled-cases";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import { ownScoresOf, type ScoredVersion } from "@/lib/rubrics/version-schema";
import { concerned } from "@/lib/subjects/concerned";
import { type CodeSelection, extractSubjects } from "@/lib/subjects/extract-subjects";
import { isGenerated } from "@/lib/subjects/generated";
import { caseIdOf, isSameState } from "@/lib/subjects/identity";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { LANGUAGES, languageOf } from "@/lib/subjects/languages";
import { narrowed } from "@/lib/subjects/selection";
import type { State } from "@/lib/subjects/state";
import { CHANGE_COMMITS, type RemadeCommit, type Remaking } from "./known-changes";
import { COMMIT_MESSAGE, COMMITS_A_CLAIM, type KnownCommit } from "./known-commit";
import { pathsForCase } from "./sample-path";

const CASES_CONSIDERED = 200;

/** The likeliest to prove something first. */
const byPromise = (a: RemadeCommit, b: RemadeCommit): number =>
  Number(!!a.among) - Number(!!b.among) || Number(b.isCertain) - Number(a.isCertain);

async function fileCommit(
  selection: CodeSelection,
  state: State,
  { version: { applies }, existing }: Remaking,
): Promise<RemadeCommit | undefined> {
  const { sourcesOf, ownText } = KINDS[selection.subject];
  const commits: RemadeCommit[] = [];
  for (const path of pathsForCase(state.path, applies, existing)) {
    const language = languageOf(path);
    for (const source of sourcesOf(state, language && LANGUAGES[language])) {
      if (isGenerated({ path, content: Buffer.from(source) }, applies.include)) continue;
      const { subjects, unread = [] } = await extractSubjects(selection, path, source);
      const isAlone = subjects.length === 1;
      const subject = subjects.find((each) => isAlone || each.state[ownText] === state[ownText]);
      if (!subject || unread.length > 0) continue;
      commits.push({
        before: { [path]: null },
        after: { [path]: source },
        message: COMMIT_MESSAGE,
        isCertain: isSameState(subject.state, state),
        among: isAlone ? undefined : caseIdOf(subject.state),
      });
    }
  }
  return commits.find(({ isCertain }) => isCertain) ?? commits.sort(byPromise)[0];
}

async function commitOf(state: State, remaking: Remaking): Promise<RemadeCommit | undefined> {
  const selection = selectionOfVersion(remaking.version);
  const { subject } = selection;
  if (isCodeKind(subject)) return fileCommit(narrowed(selection, subject), state, remaking);
  const isAsked = (await concerned(selection, [{ state }])).length > 0;
  return isAsked ? CHANGE_COMMITS[subject](state, remaking) : undefined;
}

/** Those that the evidence got right come first, the clearest ahead; then mutants and newer cases, which it holds no score for. */
function candidates(
  repo: string,
  version: ScoredVersion,
  label: Label,
): (LabelledCase & { score?: number })[] {
  const { sets } = version.evidence;
  const scores = ownScoresOf(version);
  const margin = (score?: number) => (score === undefined ? -1 : Math.abs(score - version.threshold));
  return (
    readEveryCase(repo, sets)
      .map((each) => ({ ...each, score: scores.get(each.row.id) }))
      // A holdout score that the version does not already show would be an opening.
      .filter(({ row, score }) => row.label === label && (score !== undefined || row.split === "tune"))
      .filter(({ score }) => mistakeOf(label, score, version) === null)
      .sort((a, b) => margin(b.score) - margin(a.score))
  );
}

/** A few commits made from the version's own cases with this label, the surest first. */
export async function knownCases(
  repo: string,
  version: ScoredVersion,
  label: Label,
  existing: readonly string[],
): Promise<KnownCommit[]> {
  const commits: KnownCommit[] = [];
  for (const { row, state, score } of candidates(repo, version, label).slice(0, CASES_CONSIDERED)) {
    const commit = await commitOf(state, { repo, version, existing });
    if (!commit) continue;
    // A made-up file gives other context than the case had.
    const isCertain = commit.isCertain && score !== undefined && !version.question?.context?.length;
    commits.push({ ...commit, isCertain, name: `Case ${row.id}` });
    if (commits.filter((known) => known.isCertain && !known.among).length === COMMITS_A_CLAIM) break;
  }
  return commits.sort(byPromise).slice(0, COMMITS_A_CLAIM);
}
