import { readCases } from "@/lib/cases/read-set";
import type { Globs } from "@/lib/rubrics/applies";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import type { SubjectKind } from "@/lib/subjects/kinds";
import { evidentKindOf } from "@/lib/subjects/kinds";
import { rubricOfSet } from "./rubric-of-set";

/** What a set holds: what its rubric judges, else what its first case looks like. */
export function defaultsOfSet(repo: string, set: string): { subject?: SubjectKind; applies?: Globs } {
  const using = rubricOfSet(repo, set);
  if (using) return using.rubric;
  // A fault in the set's namesake is reported, since a guess in its place could fill the set with the wrong subject.
  if (listRubrics(repo).includes(set)) readDraft(repo, set);
  const [first] = readCases(repo, set).values();
  const subject = first && evidentKindOf(first.state);
  return subject ? { subject } : {};
}
