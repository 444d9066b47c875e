import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import type { ImportOptions } from "./found-cases";
import { type ImportResult, importCases } from "./import-cases";
import { specsSourceSchema } from "./specs/specs-source";

/** Bad cases are rare, so the queue needs many to choose from. Whole files and changes are large, and get fewer. */
export function firstSampleOf(subject: SubjectKind): number {
  return subject === "file" || KINDS[subject].fields.includes("title") ? 300 : 1000;
}

/** What a new rubric starts with. That a comment was deleted says nothing about a new rule. */
export function importFirstCases(
  repo: string,
  rubric: string,
  subject: SubjectKind,
  options?: ImportOptions,
): Promise<ImportResult> {
  const source = { kind: "specs", rubric, sample: firstSampleOf(subject), deleted: false };
  return importCases(repo, rubric, specsSourceSchema.parse(source), options);
}
