import * as z from "zod";

/** One wording, as a judge receives it. */
export const questionSchema = z.object({
  statement: z.string(),
  trueWhen: z.array(z.string()),
  falseWhen: z.array(z.string()),
});
export type Question = z.infer<typeof questionSchema>;

export function questionOf({ statement, trueWhen, falseWhen }: Question): Question {
  return { statement, trueWhen, falseWhen };
}

export function isSameQuestion(a: Question, b: Question): boolean {
  return JSON.stringify(questionOf(a)) === JSON.stringify(questionOf(b));
}

export function questionLength({ statement, trueWhen, falseWhen }: Question): number {
  return [statement, ...trueWhen, ...falseWhen].join(" ").length;
}

/** As a draft would store it, so that a trial and its saved variant share their scores. */
export function withoutBlankLines({ statement, trueWhen, falseWhen }: Question): Question {
  const filled = (lines: string[]) => lines.flatMap((line) => line.trim() || []);
  return { statement: statement.trim(), trueWhen: filled(trueWhen), falseWhen: filled(falseWhen) };
}
