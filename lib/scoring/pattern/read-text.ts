import { splitComments } from "@/lib/subjects/code-comments";
import { diffLinesOf } from "@/lib/subjects/hunks/diff-lines";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import type { State } from "@/lib/subjects/state";
import type { StateField } from "@/lib/subjects/state-fields";

export interface ReadText {
  field: StateField;
  text: string;
  /** The field's line for each line of the text, where some are left out. */
  lines?: number[];
}

/** What a regular expression reads: code without its comments, and of a diff the added lines, unless a field is named. */
export async function readText(state: State, subject: SubjectKind, named?: StateField): Promise<ReadText> {
  const field = named ?? KINDS[subject].ownText;
  if (field === "code") return { field, text: (await splitComments(state)).code };
  if (field !== "diff" || named) return { field, text: state[field] ?? "" };
  const added = diffLinesOf(state).flatMap(({ lines }) => lines.filter(({ sign }) => sign === "+"));
  return { field, text: added.map(({ text }) => text).join("\n"), lines: added.map(({ line }) => line) };
}

export function lineAt({ text, lines }: Omit<ReadText, "field">, offset: number): number {
  const row = text.slice(0, offset).split("\n").length;
  return lines?.[row - 1] ?? row;
}
