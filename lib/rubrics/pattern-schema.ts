import * as z from "zod";
import { writtenObject } from "@/lib/base/files/schema-parts";
import { STATE_FIELDS } from "@/lib/subjects/state-fields";
import { globsSchema } from "./gate-schema";

const regexSchema = z.string().min(1);

/** Scores 1 where it matches, and 0 elsewhere. */
export const patternSchema = writtenObject({
  /** In RE2's syntax. A list matches where any of its lines does. */
  regex: z.union([regexSchema, z.array(regexSchema).min(1)]).optional(),
  /** What `regex` reads. By default, the subject's own text. */
  field: z.enum(STATE_FIELDS).optional(),
  /** An ast-grep rule, to be found anywhere in the subject. */
  rule: z.record(z.string(), z.unknown()).optional(),
  /** Every path of the subject matches one of these globs. */
  onlyPaths: globsSchema.min(1).optional(),
  /** Turns the score round. */
  not: z.boolean().optional(),
}).superRefine(({ regex, rule, onlyPaths, field }, context) => {
  if ([regex, rule, onlyPaths].filter(Boolean).length !== 1)
    context.addIssue({ code: "custom", message: "must hold exactly one of regex, rule and onlyPaths." });
  else if (field && !regex)
    context.addIssue({ code: "custom", path: ["field"], message: 'is only for "regex". Take it out.' });
});
export type Pattern = z.infer<typeof patternSchema>;

export const PATTERN_THRESHOLD = 0.5;

export function regexLinesOf({ regex = [] }: Pattern): string[] {
  return [regex].flat();
}

export function passesOnMatch({ not = false }: Pattern, passWhen: boolean): boolean {
  return not !== passWhen;
}

/** A sentence's start, and the lines that complete it. */
export function describePattern(pattern: Pattern, passWhen: boolean): { lead: string; lines: string[] } {
  const { field, rule, onlyPaths } = pattern;
  const start = passesOnMatch(pattern, passWhen) ? "Passes when" : "Fails when";
  if (onlyPaths) return { lead: `${start} every path matches one of`, lines: onlyPaths };
  if (rule) return { lead: `${start} the code holds`, lines: [JSON.stringify(rule)] };
  const lines = regexLinesOf(pattern);
  return {
    lead: `${start} ${field ? `\`${field}\`` : "it"} matches${lines.length > 1 ? " one of" : ""}`,
    lines,
  };
}
