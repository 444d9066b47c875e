import * as z from "zod";
import { jsonLinesAs } from "@/lib/base/files/jsonl";
import { RUBRICS_FOLDER, rubricFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { formatSchema } from "@/lib/base/files/schema-parts";

/** A line of `waivers.jsonl`. `version` and `subject` say what it lets through; the rest is for a reviewer. */
export const waiverSchema = z.looseObject({
  format: formatSchema,
  place: z.string().optional(),
  why: z.string().trim().min(1),
  by: z.string().optional(),
  at: z.string().optional(),
  version: z.int(),
  subject: z.string().min(1),
  /** This line ends the waiver before it. */
  revoked: z.boolean().optional(),
});
export type Waiver = z.infer<typeof waiverSchema>;

export function waiversPath(rubric: string): string {
  return `${RUBRICS_FOLDER}/${rubric}/waivers.jsonl`;
}

export function parseWaivers(rubric: string, bytes: Buffer = Buffer.alloc(0)): Waiver[] {
  return [...jsonLinesAs(waiverSchema, bytes, waiversPath(rubric))].map(({ value }) => value);
}

export function readWaivers(repo: string, rubric: string): Waiver[] {
  return parseWaivers(rubric, readBytesIfPresent(rubricFile(repo, rubric, "waivers.jsonl").path));
}

/** The last line on a subject decides. */
export function standingWaiver(
  waivers: readonly Waiver[],
  version: number,
  subject: string,
): Waiver | undefined {
  const last = waivers.findLast((each) => each.version === version && each.subject === subject);
  return last?.revoked ? undefined : last;
}
