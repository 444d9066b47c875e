import * as z from "zod";
import { parseJsonReport, type Report, unreadable } from "./measures";

const CAUGHT = ["Killed", "Timeout"];
const ESCAPED = ["Survived", "NoCoverage"];
const UNCOUNTED = ["CompileError", "RuntimeError", "Ignored", "Pending"];

const strykerSchema = z.object({
  projectRoot: z.string().optional(),
  files: z.record(
    z.string(),
    z.object({
      source: z.string().optional(),
      mutants: z.array(z.object({ status: z.enum([...CAUGHT, ...ESCAPED, ...UNCOUNTED]) })),
    }),
  ),
});

/** Stryker's format stores no score, only each mutant's status. */
export function readMutation(text: string): Report {
  const { files, projectRoot } = parseJsonReport(text, strykerSchema, "Stryker");
  const measures = Object.entries(files).map(([path, { source, mutants }]) => {
    const count = (statuses: string[]) => mutants.filter(({ status }) => statuses.includes(status)).length;
    return [path, { reached: count(CAUGHT), of: count(CAUGHT) + count(ESCAPED), source }] as const;
  });
  if (measures.length === 0) unreadable("it lists no file");
  return { files: new Map(measures), roots: projectRoot ? [projectRoot] : [] };
}
