import { existsSync } from "node:fs";
import { stringify } from "yaml";
import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { rubricFile } from "@/lib/base/files/layout";
import { validate } from "@/lib/base/files/validate";
import { writeAtomically } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { listWorkingFiles } from "@/lib/base/git/trees";
import { draftSchema } from "@/lib/rubrics/drafts";
import { SUBJECT_KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { selectionShape } from "@/lib/subjects/selection";
import { subjectKindSchema } from "@/lib/subjects/state";
import { fitGlobs } from "../fit-globs";

const sentenceSchema = z.string().trim().min(1, "is empty. Say the rule in one sentence.");

export const newRubricSchema = z.object({
  name: z.string(),
  statement: sentenceSchema,
  /** True when the sentence describes good code. */
  passWhen: z.boolean(),
  subject: subjectKindSchema,
  ...selectionShape,
  include: z.array(z.string().min(1)).min(1),
  exclude: z.array(z.string().min(1)).default([]),
  repair: z.string().optional(),
});
export type NewRubric = z.infer<typeof newRubricSchema>;

/** For each subject, the files of this repository that may hold one. */
export async function usualGlobs(repo: string): Promise<Record<SubjectKind, string[]>> {
  const files = await listWorkingFiles(repo);
  const applies = { include: ["**"], exclude: [] };
  const entries = SUBJECT_KINDS.map((subject) => [subject, fitGlobs({ subject, applies }, files)]);
  return Object.fromEntries(entries);
}

export function refuseTakenName(repo: string, name: string): void {
  const file = rubricFile(repo, name, "rubric.yaml");
  if (existsSync(file.path))
    throw new RubricError("conflict", `${file.name} already exists. Give the new rubric another name.`);
}

/** Writes a rubric of one's own: the sentence as a wording, and a model that learns from the labels to come. */
export function createRubric(repo: string, given: NewRubric): { rubric: string; file: string } {
  const { name, passWhen, subject, select, include, exclude, when, testNames } = given;
  const statement = given.statement.replace(/\s+/g, " ");
  const rubric = {
    format: 1,
    title: passWhen ? statement : `Not allowed: ${statement}`,
    subject,
    select,
    presumeGood: false,
    applies: { include, exclude: exclude.length > 0 ? exclude : undefined, when, testNames },
    passWhen,
    target: { falseRejections: 0.05 },
    floor: { catches: 0.5 },
    repair: given.repair?.trim() || statement,
    variants: [
      { id: "plain", statement },
      { id: "learned", learned: {} },
    ],
  };
  validate(draftSchema, rubric, "Not created");
  const file = rubricFile(repo, name, "rubric.yaml");
  withWriteLock(repo, () => {
    refuseTakenName(repo, name);
    writeAtomically(file.path, stringify(rubric, { lineWidth: 0 }));
  });
  return { rubric: name, file: file.name };
}
