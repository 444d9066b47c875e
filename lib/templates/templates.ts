import { existsSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { editYaml } from "@/lib/base/files/edit-yaml";
import { mergeByUnion } from "@/lib/base/files/jsonl";
import { rubricFile, setFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { writeAtomically, writeIfAbsent } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { listWorkingFiles } from "@/lib/base/git/trees";
import { packagePath } from "@/lib/base/package-files";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import { describeGate } from "@/lib/checks/gates/describe-gate";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { pickJudge, readJudges } from "@/lib/judges/judge-settings";
import { pathMatcher } from "@/lib/rubrics/applies";
import { listRubrics, parseDraft, readDraft, readDraftText } from "@/lib/rubrics/drafts";
import { EXAMPLES_SUFFIX } from "@/lib/rubrics/examples";
import type { SubjectKind } from "@/lib/subjects/kinds";
import { fitGlobs } from "./fit-globs";
import { fitLinters } from "./fit-linters";
import { fitPatterns } from "./fit-patterns";
import { refuseTakenName } from "./own/new-rubric";
import { withoutTitle } from "./without-title";

const DEFAULT_TEMPLATE = "visible-assertions";
const LINT_TEMPLATE = "lint";

export interface Template {
  name: string;
  title: string;
  description: string;
  subject: SubjectKind;
  /** False for gates alone. */
  asks: boolean;
}

/** The package's own rubrics. */
export function listTemplates(): Template[] {
  return listRubrics(packagePath())
    .map((name) => {
      const { title = name, description = "", subject, variants } = readDraft(packagePath(), name).rubric;
      return { name, title, description, subject, asks: variants.length > 0 };
    })
    .sort(
      (a, b) =>
        Number(b.name === DEFAULT_TEMPLATE) - Number(a.name === DEFAULT_TEMPLATE) ||
        Number(b.asks) - Number(a.asks),
    );
}

/** Into a set of their own, so that made-up cases are never taken for the repository's. */
function copyExamples(repo: string, template: string): string | null {
  const set = template + EXAMPLES_SUFFIX;
  if (!existsSync(setFile(packagePath(), template, "cases.jsonl").path)) return null;
  if (existsSync(setFile(repo, set, "cases.jsonl").path)) return set;
  for (const name of ["labels.jsonl", "scores.jsonl", "cases.jsonl"] as const) {
    const content = readBytesIfPresent(setFile(packagePath(), template, name).path);
    if (content) writeIfAbsent(setFile(repo, set, name).path, content);
  }
  mergeByUnion(setFile(repo, set, "cases.jsonl"));
  return set;
}

export interface Started {
  rubric: string;
  file: string;
  subject: SubjectKind;
  include: string[];
  matchingFiles: number;
  /** The set that holds the template's example cases. */
  examples: string | null;
  description: string;
  asks: boolean;
  /** What each gate asks for. */
  gates: string[];
  warnings: string[];
}

export async function startRubric(
  repo: string,
  {
    template = DEFAULT_TEMPLATE,
    name = template,
    examples = true,
  }: { template?: string; name?: string; examples?: boolean },
): Promise<Started> {
  const templates = listRubrics(packagePath());
  if (!templates.includes(template)) {
    throw new RubricError(
      "not-found",
      `There is no template "${template}". ${didYouMean(template, templates)}`,
    );
  }
  const file = rubricFile(repo, name, "rubric.yaml");
  const text = readDraftText(packagePath(), template);
  const { rubric } = parseDraft(template, text);
  const files = await listWorkingFiles(repo);
  const applies = { ...rubric.applies, include: fitGlobs(rubric, files) };
  const linters = template === LINT_TEMPLATE ? fitLinters(files) : undefined;
  const gates = linters?.length ? linters : rubric.gates;

  const fitted = await fitPatterns(repo, { ...rubric, applies }, files);
  const isSwayed =
    rubric.role === "merge" && capabilitiesOf(pickJudge(readJudges(repo), rubric.judge)).isMatcher;
  const variants = isSwayed ? fitted.map(withoutTitle) : fitted;
  return withWriteLock(repo, () => {
    refuseTakenName(repo, name);
    const exampleSet = examples ? copyExamples(repo, template) : null;
    const sets = exampleSet ? [name, exampleSet] : undefined;
    // In two steps, since a list that changes both its length and its first item would lose that item's comment.
    const first = {
      ...rubric,
      applies,
      variants,
      sets,
      keepExamples: exampleSet ? false : undefined,
      gates: gates.slice(0, rubric.gates.length),
    };
    writeAtomically(file.path, editYaml(editYaml(text, rubric, first), first, { ...first, gates }));
    return {
      rubric: name,
      file: file.name,
      subject: rubric.subject,
      include: applies.include,
      matchingFiles: files.filter(pathMatcher(applies)).length,
      examples: exampleSet,
      description: rubric.description ?? "",
      asks: rubric.variants.length > 0,
      gates: gates.map(describeGate),
      warnings:
        linters?.length === 0
          ? [`No linter's configuration was found. Put your linter in the gate's "run" in ${file.name}.`]
          : [],
    };
  });
}
