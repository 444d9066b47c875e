import * as z from "zod";
import { CONTEXT_KINDS } from "@/lib/subjects/context";

export const contextKindsSchema = z.array(z.enum(CONTEXT_KINDS));

/** One wording: what a judge is asked, and what it may read beside the subject. */
export const questionSchema = z.object({
  statement: z.string(),
  trueWhen: z.array(z.string()),
  falseWhen: z.array(z.string()),
  context: contextKindsSchema.optional(),
});
export type Question = z.infer<typeof questionSchema>;

export type Words = Omit<Question, "context">;

/** Of a challenge too, whose `context` is another thing. */
export function wordsOf({ statement, trueWhen, falseWhen }: Words): Words {
  return { statement, trueWhen, falseWhen };
}

/** With no key for an empty context, since scores are kept under this value's hash. */
export function questionOf(question: Question): Question {
  const context = CONTEXT_KINDS.filter((kind) => question.context?.includes(kind));
  return { ...wordsOf(question), ...(context.length > 0 && { context }) };
}

export function isSameQuestion(a: Question, b: Question): boolean {
  return JSON.stringify(questionOf(a)) === JSON.stringify(questionOf(b));
}

export function questionLength({ statement, trueWhen, falseWhen }: Question): number {
  return [statement, ...trueWhen, ...falseWhen].join(" ").length;
}

/** As a draft would store it, so that a trial and its saved variant share their scores. */
export function withoutBlankLines<Wording extends Words>(wording: Wording): Wording {
  const { statement, trueWhen, falseWhen } = wording;
  const filled = (lines: string[]) => lines.flatMap((line) => line.trim() || []);
  return {
    ...wording,
    statement: statement.trim(),
    trueWhen: filled(trueWhen),
    falseWhen: filled(falseWhen),
  };
}
