import { existsSync } from "node:fs";
import { stringify } from "yaml";
import { RubricError } from "@/lib/base/errors";
import { rubricFile } from "@/lib/base/files/layout";
import { writeAtomically } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { listWorkingFiles } from "@/lib/base/git/trees";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { fitGlobs } from "@/lib/templates/fit-globs";
import type { ImportOptions } from "../found-cases";
import { type ImportResult, importCases } from "../import-cases";
import { findTheme } from "./themes";

export interface StartedFromTheme extends ImportResult {
  rubric: string;
  file: string;
}

/** A rubric with the theme's first wording, and a set of the same name with the theme's corrections. */
export async function startFromTheme(
  repo: string,
  input: { theme: string; name?: string; paths: string[] },
  options: ImportOptions = {},
): Promise<StartedFromTheme> {
  const { id, title, subject, statement, trueWhen, falseWhen, repair } = findTheme(input.theme);
  const name = input.name ?? id;
  const file = rubricFile(repo, name, "rubric.yaml");
  const refuseTaken = () => {
    if (!existsSync(file.path)) return;
    throw new RubricError("conflict", `${file.name} already exists. Give the new rubric another name.`);
  };
  refuseTaken();

  // The cases come first, so that a cancelled start leaves nothing in the way of the next.
  const result = await importCases(
    repo,
    name,
    { kind: "sessions", paths: input.paths, subject, theme: id },
    options,
  );
  const everything = { include: ["**"], exclude: [] };
  const files = await listWorkingFiles(repo);
  // The globs fitted for tests favour those that drive a page, and this theme is about any test.
  const isOfTests = isCodeKind(subject) && KINDS[subject].testsHeld === "one";
  const include = isOfTests ? everything.include : fitGlobs({ subject, applies: everything }, files);
  const rubric = {
    format: 1,
    title,
    description:
      "Started from corrections in past sessions. The wording is a generic first guess: rewrite it from the cases' notes.",
    subject,
    applies: { include },
    passWhen: false,
    repair: `${repair}\n`,
    variants: [{ id: "first", statement, trueWhen, falseWhen }],
  };
  withWriteLock(repo, () => {
    refuseTaken();
    writeAtomically(file.path, stringify(rubric, { lineWidth: 0 }));
  });
  return { rubric: name, file: file.name, ...result };
}
