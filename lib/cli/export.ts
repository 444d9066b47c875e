import { statSync } from "node:fs";
import { resolve } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { isInside, RUBRICS_FOLDER, SETS_FOLDER } from "@/lib/base/files/layout";
import { writeAtomically } from "@/lib/base/files/write";
import { plural } from "@/lib/base/text/format";
import { type ExportOptions, exportSet } from "@/lib/exporters/export-set";
import type { CommandOutput } from "./output";
import type { ExportFlags } from "./usage/export";

function checkedDestination(repo: string, out: string): string {
  const path = resolve(out);
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    throw new RubricError(
      "input",
      `${out} is not a plain file. Give --out a file's name, or leave it out to print.`,
    );
  }
  const isOwn = [SETS_FOLDER, RUBRICS_FOLDER].some((folder) => isInside(resolve(repo, folder), path));
  if (isOwn && !path.endsWith(".csv")) {
    throw new RubricError("input", `${out} is among the workbench's own files. Give --out another folder.`);
  }
  return path;
}

export async function exportCommand(
  repo: string,
  set: string,
  { out, ...flags }: Pick<ExportFlags, keyof ExportOptions | "out">,
): Promise<CommandOutput> {
  const path = out === undefined ? undefined : checkedDestination(repo, out);
  const format = flags.format ?? (/\.(jsonl|ndjson)$/i.test(out ?? "") ? "jsonl" : "csv");
  const { content, ...summary } = await exportSet(repo, set, { ...flags, format });
  const { warnings } = summary;
  if (!path) return { json: { ...summary, content }, text: content.replace(/^\uFEFF|\n$/g, ""), warnings };

  writeAtomically(path, content);
  const written = `Wrote ${plural(summary.cases, "case")} and ${plural(summary.scores, "score")} to ${out}.`;
  const left =
    summary.withheld > 0 ? ` Left out ${plural(summary.withheld, "holdout score")}; see --holdout.` : "";
  return { json: { ...summary, file: path }, text: written + left, warnings };
}
