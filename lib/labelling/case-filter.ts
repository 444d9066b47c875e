import * as z from "zod";
import type { LabelSource } from "@/lib/base/files/label-schema";
import type { Origin, Split } from "@/lib/cases/case-schema";
import type { CaseRow } from "@/lib/cases/labelled-cases";

const globsSchema = z.array(z.string().min(1)).min(1).optional();

/** Conditions on what a case is, which is all that a labelling rule may ask. All of them must hold. */
export const conditionsSchema = z.object({
  /** Every file of the case matches one of these. */
  only: globsSchema,
  /** At least one of its files does. */
  touches: globsSchema,
  /** Part of the author's name, in any case. */
  author: z.string().min(1).optional(),
  /** A regular expression, tried on the code, comment, message, title and diff. */
  matches: z.string().min(1).optional(),
});
export type Conditions = z.infer<typeof conditionsSchema>;

export const LABEL_FILTERS = ["pass", "fail", "none", "suggested"] as const;

/** The part of a filter that needs no case's body. */
export interface RowFilter {
  label?: (typeof LABEL_FILTERS)[number] | null;
  source?: LabelSource | null;
  split?: Split | null;
  origin?: Origin["kind"] | null;
}

export type CaseFilter = Conditions & RowFilter & { search?: string };

export function rowPasses(row: CaseRow, { label, source, split, origin }: RowFilter): boolean {
  const hasLabel = label === "suggested" ? row.suggested !== null : !label || (row.label ?? "none") === label;
  return (
    hasLabel &&
    (!source || row.source === source) &&
    (!split || row.split === split) &&
    (!origin || row.kind === origin)
  );
}

export function describeConditions({ only, touches, author, matches }: Conditions): string {
  return [
    only && `touches only ${only.join(", ")}`,
    touches && `touches ${touches.join(", ")}`,
    author && `author is ${author}`,
    matches && `code matches /${matches}/`,
  ]
    .filter(Boolean)
    .join(" and ");
}
