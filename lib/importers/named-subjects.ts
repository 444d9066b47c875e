import { RubricError } from "@/lib/base/errors";
import { diffCommits } from "@/lib/base/git/diffs";
import { findNamedChange, nameOf } from "@/lib/base/git/find-changes";
import { readCommitsBetween } from "@/lib/base/git/history";
import { patchAdding, pathsInPatch } from "@/lib/base/git/patch";
import { placeOf } from "@/lib/cases/labelled-cases";
import { pathMatcher } from "@/lib/rubrics/applies";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { type ChangeSubjectKind, isCodeKind, KINDS } from "@/lib/subjects/kinds";
import type { ChangeSubject } from "@/lib/subjects/kinds/kind";
import { findLooseFile, readLooseFile } from "@/lib/subjects/read-loose-file";
import { narrowed, type Selection } from "@/lib/subjects/selection";
import type { State } from "@/lib/subjects/state";
import { casesOfChanges } from "./commits/change-cases";

export interface NamedSubject {
  place: string;
  path: string | null;
  line: number | null;
  endLine?: number;
  state: State;
  /** Absent for a file on disk. */
  commit?: string;
}

function placed(name: string, { state, line, endLine }: ChangeSubject, commit?: string): NamedSubject {
  if (line === undefined) return { place: name, path: null, line: null, state, commit };
  return { place: `${state.path}:${line}`, path: state.path ?? null, line, endLine, state, commit };
}

/** A patch; or for hunks any file, as if it were new; or for messages a file that holds one. */
async function inLooseFile(
  repo: string,
  selection: Selection<ChangeSubjectKind>,
  name: string,
): Promise<NamedSubject[]> {
  const { per } = KINDS[selection.subject];
  const { path, content } = readLooseFile(repo, name);
  const text = content.toString();
  const paths = per === "commit" ? [] : pathsInPatch(text);
  if (per === "change" && paths.length === 0)
    throw new RubricError(
      "input",
      `This rubric judges changes, and ${name} is no patch. Give a commit or a PR.`,
    );
  const patch = paths.length > 0 ? text : patchAdding(path, text);
  const subjects = await subjectsOfChange(selection, { title: "", message: text, paths, patch });
  return subjects.map((subject) => placed(name, subject));
}

async function inHistory(
  repo: string,
  selection: Selection<ChangeSubjectKind>,
  name: string,
  rubric: Rubric,
): Promise<NamedSubject[]> {
  const change = await findNamedChange(repo, name);
  const { per } = KINDS[selection.subject];
  if (per === "change") {
    const { candidates, skipped } = await casesOfChanges(repo, [change]);
    if (skipped[0]) throw new RubricError("input", `${name} cannot be judged: ${skipped[0].reason}.`);
    return candidates.map((each) => placed(placeOf(each.case), each.case, change.commit));
  }
  const [parent, merged] = change.parents;
  const commits =
    per === "commit" && parent && merged ? await readCommitsBetween(repo, parent, merged) : [change];
  const diffs = await diffCommits(repo, commits);
  const found: NamedSubject[] = [];
  for (const each of commits) {
    const { files = [], patch = "" } = diffs.get(each.commit) ?? {};
    const text = { title: "", message: each.message, paths: files.map(({ path }) => path), patch };
    const subjects = await subjectsOfChange(
      selection,
      text,
      per === "file" ? pathMatcher(rubric.applies) : undefined,
    );
    found.push(...subjects.map((subject) => placed(nameOf({ title: "", ...each }), subject, each.commit)));
  }
  return found;
}

/** The subjects of a file, a commit or a PR that a user names. Why there are none goes into `warnings`. */
export async function subjectsNamed(
  repo: string,
  rubric: Rubric,
  name: string,
  warnings: string[],
): Promise<NamedSubject[]> {
  const { subject } = rubric;
  if (isCodeKind(subject)) {
    const { path, content } = readLooseFile(repo, name);
    const { subjects, skipped } = await extractSubjects(
      narrowed(selectionOfDraft(rubric), subject),
      path,
      content,
    );
    if (skipped) warnings.push(`${name}: ${skipped}.`);
    return subjects.map((each) => placed(name, each));
  }
  const selection = narrowed(selectionOfDraft(rubric), subject);
  const found = await (findLooseFile(repo, name)
    ? inLooseFile(repo, selection, name)
    : inHistory(repo, selection, name, rubric));
  if (found.length === 0) warnings.push(`${name}: it has no ${subject} that this rubric is about.`);
  return found;
}
