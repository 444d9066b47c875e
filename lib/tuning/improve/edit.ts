import type { Question } from "@/lib/judges/question";
import { SIDE_NAMES } from "../conventions/describe-convention";

/** One line added, dropped or reworded. */
export interface Edit {
  kind: "convention" | "borrow" | "drop-line" | "drop-phrase" | "rewrite";
  side: "statement" | "trueWhen" | "falseWhen";
  /** The line that goes, and the one that takes its place. */
  from: string | null;
  to: string | null;
  /** The convention's term, the variant lent from, the phrase dropped, or the chat model. */
  source?: string;
  /** For a convention: the cases that hold its term. */
  counts?: string;
}

export function applyEdit(question: Question, { side, from, to }: Omit<Edit, "kind">): Question {
  if (side === "statement") return { ...question, statement: to ?? question.statement };
  const lines = question[side];
  const at = from === null ? lines.length : lines.indexOf(from);
  return { ...question, [side]: lines.toSpliced(at, 1, ...(to === null ? [] : [to])) };
}

/** The same for the same change, whoever proposes it. */
export function editKey({ side, from, to }: Edit): string {
  return JSON.stringify([side, from, to]);
}

export function wordsIn(text: string | null): string[] {
  return text?.split(/\s+/).filter(Boolean) ?? [];
}

export function countWords({ statement, trueWhen, falseWhen }: Question): number {
  return [statement, ...trueWhen, ...falseWhen].flatMap(wordsIn).length;
}

export function describeEdit({ kind, side, from, to, source }: Edit): string {
  const place = SIDE_NAMES[side];
  if (to === null) return `Drop "${from}" from ${place}`;
  if (kind === "drop-phrase") return `Drop "${source}" from "${from}"`;
  const credit = kind === "convention" ? "" : ` (from ${source})`;
  return from === null ? `Add "${to}" to ${place}${credit}` : `Reword "${from}" as "${to}"${credit}`;
}
