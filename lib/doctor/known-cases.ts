import type { Label } from "@/lib/base/files/label-schema";
import { mistakeOf } from "@/lib/base/stats/verdict";
import { type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import { pathMatcher } from "@/lib/rubrics/applies";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import type { JudgedVersion } from "@/lib/rubrics/version-schema";
import { type CodeSelection, extractSubjects } from "@/lib/subjects/extract-subjects";
import { isSameState } from "@/lib/subjects/identity";
import { type ChangeSubjectKind, isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { LANGUAGES, languageOf } from "@/lib/subjects/languages";
import { narrowed } from "@/lib/subjects/selection";
import type { State } from "@/lib/subjects/state";
import { COMMIT_MESSAGE, COMMITS_A_CLAIM, isSafePath, type KnownCommit } from "./known-commit";
import { rebuildChange } from "./rebuild-change";
import { pathsForCase } from "./sample-path";

const CASES_CONSIDERED = 200;

type Commit = Omit<KnownCommit, "name">;

async function fileCommit(
  selection: CodeSelection,
  state: State,
  paths: readonly string[],
): Promise<Commit | undefined> {
  const commits: Commit[] = [];
  for (const path of paths) {
    const language = languageOf(path);
    for (const source of KINDS[selection.subject].sourcesOf(state, language && LANGUAGES[language])) {
      const [subject, ...others] = (await extractSubjects(selection, path, source)).subjects;
      if (!subject || others.length > 0) continue;
      commits.push({
        before: { [path]: null },
        after: { [path]: source },
        message: COMMIT_MESSAGE,
        isCertain: isSameState(subject.state, state),
      });
    }
  }
  return commits.find(({ isCertain }) => isCertain) ?? commits[0];
}

function changeCommit({ title = "", diff = "" }: State, version: JudgedVersion): Commit | undefined {
  const { before, after } = rebuildChange(diff);
  const paths = Object.keys(after);
  if (!paths.some(pathMatcher(version.applies)) || !paths.every(isSafePath)) return undefined;
  // Renames and binary files are not rebuilt, and git may cut the hunks otherwise.
  return { before, after, message: title, isCertain: false };
}

/** Its lines alone make the file, on both sides. */
function hunkCommit(
  { path: own, diff = "" }: State,
  version: JudgedVersion,
  existing: readonly string[],
): Commit | undefined {
  const [path] = pathsForCase(own, version.applies, existing);
  if (!path) return undefined;
  const sideWithout = (sign: string): string =>
    diff
      .split("\n")
      .slice(1)
      .flatMap((line) => (line.startsWith(sign) ? [] : `${line.slice(1)}\n`))
      .join("");
  return {
    before: { [path]: sideWithout("+") },
    after: { [path]: sideWithout("-") },
    message: COMMIT_MESSAGE,
    isCertain: false,
  };
}

function messageCommit(
  { message = "", files = "" }: State,
  version: JudgedVersion,
  existing: readonly string[],
): Commit | undefined {
  const [path] = pathsForCase(files.split("\n")[0] || undefined, version.applies, existing);
  return path
    ? { before: { [path]: null }, after: { [path]: "\n" }, message, isCertain: files === path }
    : undefined;
}

const CHANGE_COMMITS: Record<ChangeSubjectKind, typeof hunkCommit> = {
  change: changeCommit,
  hunk: hunkCommit,
  message: messageCommit,
};

/** Those that the evidence got right come first, the clearest ahead; then mutants and newer cases, which it holds no score for. */
function candidates(
  repo: string,
  version: JudgedVersion,
  label: Label,
): (LabelledCase & { score?: number })[] {
  const { tune, holdout, sets } = version.evidence;
  const scores = new Map([...tune.cases, ...holdout.cases].map(({ id, score }) => [id, score ?? undefined]));
  const margin = (score?: number) => (score === undefined ? -1 : Math.abs(score - version.threshold));
  return (
    readLabelledCases(repo, sets)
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
  version: JudgedVersion,
  label: Label,
  existing: readonly string[],
): Promise<KnownCommit[]> {
  const commits: KnownCommit[] = [];
  for (const { row, state, score } of candidates(repo, version, label).slice(0, CASES_CONSIDERED)) {
    const commit = isCodeKind(version.subject)
      ? await fileCommit(
          narrowed(selectionOfVersion(version), version.subject),
          state,
          pathsForCase(state.path, version.applies, existing),
        )
      : CHANGE_COMMITS[version.subject](state, version, existing);
    if (!commit) continue;
    const isCertain = commit.isCertain && score !== undefined;
    commits.push({ ...commit, isCertain, name: `Case ${row.id}` });
    if (commits.filter((known) => known.isCertain).length === COMMITS_A_CLAIM) break;
  }
  return commits.sort((a, b) => Number(b.isCertain) - Number(a.isCertain)).slice(0, COMMITS_A_CLAIM);
}
