import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { diffCommits } from "@/lib/base/git/diffs";
import { readLastCommits } from "@/lib/base/git/history";
import { findCommit } from "@/lib/base/git/repository";
import { withoutFetching } from "@/lib/base/git/run-git";
import { inChunks } from "@/lib/base/in-chunks";
import { formatCount, plural } from "@/lib/base/text/format";
import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { concerned } from "@/lib/subjects/concerned";
import { type CodeSelection, extractSubjects } from "@/lib/subjects/extract-subjects";
import { type ChangeSubjectKind, isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { LANGUAGES, languageOf } from "@/lib/subjects/languages";
import { matchRule } from "@/lib/subjects/match-rule";
import { narrowed, type Selection } from "@/lib/subjects/selection";
import type { SetupWarning } from "./setup-warning";

/** A search ends at its first find, so these bound only one that finds nothing. */
const MOST_FILES = 2000;
const MOST_COMMITS = 200;
const COMMITS_AT_ONCE = 25;

function idleWhen({ subject, when }: Selection, where: string): SetupWarning {
  return {
    problem: `applies.when ('${when}') matches no ${subject} in ${where}.`,
    fix: "Correct it, unless nobody has written such a thing yet.",
  };
}

async function selectorFaults({ select }: CodeSelection, files: readonly string[]): Promise<SetupWarning[]> {
  if (typeof select !== "object") return [];
  const faults: SetupWarning[] = [];
  for (const language of new Set(files.flatMap((path) => languageOf(path) ?? []))) {
    const tried = await matchRule(select, language, "");
    const fix = `Correct it, or take ${LANGUAGES[language].name} files out of "applies": checks pass over them.`;
    if ("fault" in tried) faults.push({ problem: `${tried.fault}.`, fix });
  }
  return faults;
}

function contentOf(repo: string, path: string): Buffer | string {
  try {
    return readBytesIfPresent(repoFile(repo, path).path) ?? "";
  } catch {
    // A submodule, or a link that leaves the repository.
    return "";
  }
}

async function codeWarnings(
  repo: string,
  selection: CodeSelection,
  matched: readonly string[],
): Promise<SetupWarning[]> {
  const { subject, select, languages } = selection;
  const isCut = (path: string): boolean => {
    const language = languageOf(path);
    return !!language && (languages?.includes(language) ?? true);
  };
  const files = KINDS[subject].finder.reads === "syntax" ? matched.filter(isCut) : matched;
  const faults = await selectorFaults(selection, files);
  if (faults.length > 0) return faults;

  const stride = Math.ceil(files.length / MOST_FILES);
  const read = files.filter((_, index) => index % stride === 0);
  let isPicking = false;
  for (const path of read) {
    const { subjects } = await extractSubjects(
      { ...selection, when: undefined },
      path,
      contentOf(repo, path),
    );
    if ((await concerned(selection, subjects)).length > 0) return [];
    isPicking ||= subjects.length > 0;
  }
  const where = `${stride > 1 ? `${formatCount(read.length)} of ` : ""}the ${plural(stride > 1 ? files.length : matched.length, "file")} that the globs match`;
  if (isPicking || !select) return [idleWhen(selection, where)];
  return [
    {
      problem: `select (${JSON.stringify(select)}) picks nothing in ${where}.`,
      fix: "Correct it, unless nobody has written such code yet.",
    },
  ];
}

async function changeWarnings(
  repo: string,
  selection: Selection<ChangeSubjectKind>,
  globs: Globs,
): Promise<SetupWarning[]> {
  const head = findCommit(repo, "HEAD");
  if (!head) return [];
  const commits = await readLastCommits(repo, head, MOST_COMMITS);
  const applies = pathMatcher(globs);
  for (const chunk of inChunks(commits, COMMITS_AT_ONCE)) {
    // A partial clone may lack the diffs, and then nothing is known.
    const diffs = await diffCommits(repo, chunk).catch(() => undefined);
    if (!diffs) return [];
    for (const { commit, message } of chunk) {
      const { files = [], patch = "" } = diffs.get(commit) ?? {};
      const change = { title: "", message, paths: files.map(({ path }) => path), patch };
      if ((await subjectsOfChange(selection, change, applies)).length > 0) return [];
    }
  }
  return [idleWhen(selection, `the last ${plural(commits.length, "commit")}`)];
}

/** A `select` or a `when` with which a rubric would judge nothing in this repository. */
export async function selectionWarnings(
  repo: string,
  selection: Selection,
  globs: Globs,
  files: readonly string[],
): Promise<SetupWarning[]> {
  const { subject, select, when } = selection;
  const matched = select || when ? files.filter(pathMatcher(globs)) : [];
  // Globs that match nothing have a warning of their own.
  if (matched.length === 0) return [];
  return isCodeKind(subject)
    ? codeWarnings(repo, narrowed(selection, subject), matched)
    : withoutFetching(() => changeWarnings(repo, narrowed(selection, subject), globs));
}
