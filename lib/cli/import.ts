import { validate } from "@/lib/base/files/validate";
import { oneLine } from "@/lib/base/text/format";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { describeChange, describeImport } from "@/lib/importers/describe-import";
import { importCases, type SampleCase } from "@/lib/importers/import-cases";
import { rubricOfSet, setOfRubric } from "@/lib/importers/rubric-of-set";
import { type SourceInput, sourceSchema } from "@/lib/importers/sources";
import { nextSteps } from "./next-steps";
import { type CommandOutput, showImportProgress, textTable } from "./output";
import { skipLines } from "./skip-lines";
import type { DestinationFlags } from "./usage/import-destination";

const CHANGES_LISTED = 20;

function sampleRow({ id, place, headline, label, suggestion, note = "" }: SampleCase): string[] {
  const verdict = label ?? (suggestion ? `suggested ${suggestion}` : "");
  return [id, place, headline, verdict, note.replace(/\s+/g, " ").slice(0, 60)];
}

function afterImport(repo: string, set: string, named: string): string[] {
  const rubric = rubricOfSet(repo, set, named)?.name;
  const isUnlabelled = readLabelledCases(repo, [set]).every(({ row }) => row.label === null);
  if (rubric && isUnlabelled) return nextSteps(["open", `cases ${set} --queue --limit 10`]);
  if (rubric) return nextSteps([`run ${rubric}`, `report ${rubric}`]);
  return [
    `No rubric uses this set yet. Add it to a rubric's "sets", or start one with "rubric init ${set}".`,
  ];
}

export async function runImport(
  repo: string,
  { dryRun, rubric = "", set = setOfRubric(repo, rubric) }: DestinationFlags,
  source: SourceInput,
): Promise<CommandOutput> {
  const result = await importCases(repo, set, validate(sourceSchema, source, "import"), {
    dryRun,
    onProgress: showImportProgress,
  });
  const { skipped, sample, warnings, changes = [] } = result;
  return {
    json: result,
    warnings,
    text: [
      ...(sample?.length ? [textTable(sample.slice(0, 10).map(sampleRow))] : []),
      describeImport(result),
      ...changes
        .slice(0, CHANGES_LISTED)
        .map((change) => oneLine(`  ${describeChange(change)}`).slice(0, 200)),
      ...(changes.length > CHANGES_LISTED
        ? [`  ... ${changes.length} changes in all (--json lists them)`]
        : []),
      ...skipLines(skipped),
      ...(dryRun ? [] : ["", ...afterImport(repo, set, rubric)]),
    ].join("\n"),
  };
}
