import * as z from "zod";
import { formatSchema, probabilitySchema } from "@/lib/base/files/schema-parts";
import { challengeResultSchema } from "@/lib/checks/challenge-result";
import { VERDICTS } from "@/lib/checks/check-result";
import { modeSchema } from "@/lib/rubrics/version-schema";
import { stateSchema } from "@/lib/subjects/state";

/** A line of a check log, from this machine or from the Action. */
export const logLineSchema = z.looseObject({
  format: formatSchema,
  at: z.iso.datetime(),
  run: z.string(),
  trigger: z.string(),
  scope: z.string(),
  base: z
    .string()
    .regex(/^[0-9a-f]+$/)
    .optional(),
  pr: z.int().optional(),
  rubric: z.string(),
  version: z.int(),
  mode: modeSchema,
  verdict: z.enum(VERDICTS),
  blocking: z.boolean(),
  path: z.string().nullable(),
  line: z.int().nullable(),
  endLine: z.int().nullish(),
  headline: z.string(),
  score: probabilitySchema.nullable(),
  threshold: probabilitySchema.nullable(),
  model: z.string().nullable(),
  calibratedModel: z.string().optional(),
  gate: z
    .looseObject({
      kind: z.string(),
      index: z.int().optional(),
      status: z.string(),
      output: z.string().optional(),
    })
    .optional(),
  challenge: challengeResultSchema.optional(),
  case: z.string().optional(),
  state: stateSchema.optional(),
  error: z.string().optional(),
  latencyMs: z.number().optional(),
  cost: z.number().optional(),
});

export type LoggedVerdict = z.infer<typeof logLineSchema> & {
  /** Names this verdict of this run. */
  id: string;
  /** Equal for the same code in the same place, whatever a change's title is. For a gate, for the same gate on the same work. */
  subject: string;
};

/** What a list shows of a verdict. It carries no body. */
export interface VerdictRow
  extends Pick<
    LoggedVerdict,
    | "id"
    | "at"
    | "run"
    | "trigger"
    | "rubric"
    | "version"
    | "mode"
    | "verdict"
    | "path"
    | "line"
    | "headline"
    | "score"
  > {
  place: string;
  gate: string | null;
  case: string | null;
}

/** Names the work that was checked. Pull requests share a base, and one keeps its number when its base moves. */
export function changeKeyOf({ pr, base }: Pick<LoggedVerdict, "pr" | "base">): string | undefined {
  return pr === undefined ? base : `#${pr}`;
}

export function isRejection({ verdict }: Pick<LoggedVerdict, "verdict">): boolean {
  return verdict === "fail" || verdict === "advisory";
}

export function verdictRowOf(logged: LoggedVerdict): VerdictRow {
  const { id, at, run, trigger, rubric, version, mode, verdict, path, line, headline, score, gate } = logged;
  const place = gate ? `gate ${gate.kind}` : path === null ? "a change" : `${path}:${line}`;
  return {
    id,
    at,
    run,
    trigger,
    rubric,
    version,
    mode,
    verdict,
    path,
    line,
    headline,
    score,
    place,
    gate: gate?.kind ?? null,
    case: logged.case ?? null,
  };
}
