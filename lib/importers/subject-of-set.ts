import { readCases } from "@/lib/cases/read-set";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import { evidentKindOf, type SubjectKind } from "@/lib/subjects/kinds";
import { rubricOfSet } from "./rubric-of-set";

/** What a set holds: what its rubric judges, else what its first case looks like. */
export function subjectOfSet(repo: string, set: string): SubjectKind | undefined {
  const using = rubricOfSet(repo, set);
  if (using) return using.rubric.subject;
  // A fault in the set's namesake is reported, since a guess in its place could fill the set with the wrong subject.
  if (listRubrics(repo).includes(set)) readDraft(repo, set);
  const [first] = readCases(repo, set).values();
  return first && evidentKindOf(first.state);
}
