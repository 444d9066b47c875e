import * as z from "zod";
import { appendJsonl, jsonLinesAs } from "@/lib/base/files/jsonl";
import { RUBRICS_FOLDER, rubricFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { formatSchema } from "@/lib/base/files/schema-parts";
import { gitUser } from "@/lib/base/git/repository";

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

type Waived = Pick<Waiver, "version" | "subject" | "place">;

/** Ends a subject's waiver, if it has one. The waiver's own line stays, as the record. */
export function revokeWaiver(
  repo: string,
  rubric: string,
  { version, subject, place }: Waived,
  why: string,
): void {
  if (!standingWaiver(readWaivers(repo, rubric), version, subject)) return;
  appendJsonl(rubricFile(repo, rubric, "waivers.jsonl"), [
    { place, revoked: true, why, by: gitUser(repo), at: new Date().toISOString(), version, subject },
  ]);
}

/** Writes a waiver's line again, if it was last ended for this reason. */
export function restoreWaiver(
  repo: string,
  rubric: string,
  { version, subject }: Waived,
  endedWhy: string,
): void {
  const own = readWaivers(repo, rubric).filter(
    (each) => each.version === version && each.subject === subject,
  );
  const [last, waiver] = [own.at(-1), own.findLast(({ revoked }) => !revoked)];
  if (waiver && last?.revoked && last.why === endedWhy)
    appendJsonl(rubricFile(repo, rubric, "waivers.jsonl"), [{ ...waiver, format: undefined }]);
}
