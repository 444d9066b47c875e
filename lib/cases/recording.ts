import * as z from "zod";
import { readJsonl } from "@/lib/base/files/jsonl";
import { setFile } from "@/lib/base/files/layout";
import { untilChanged } from "@/lib/base/files/read";
import { formatSchema } from "@/lib/base/files/schema-parts";
import { matchSchema, scoreSchema } from "@/lib/judges/judge";

/** A line of `scores.jsonl`. The three hashes say what was asked; `case` and `variant` are for people. */
export const recordedScoreSchema = z.looseObject({
  format: formatSchema,
  case: z.string(),
  variant: z.string(),
  score: scoreSchema,
  model: z.string(),
  judge: z.string(),
  question: z.string(),
  state: z.string(),
  repeat: z.int().min(0).max(99).default(0),
  matches: z.array(matchSchema).optional(),
});
export type RecordedScore = z.infer<typeof recordedScoreSchema>;

export function readRecording(repo: string, set: string): readonly RecordedScore[] {
  const file = setFile(repo, set, "scores.jsonl");
  return untilChanged(file, () => [...readJsonl(file, recordedScoreSchema)].map(({ value }) => value));
}
