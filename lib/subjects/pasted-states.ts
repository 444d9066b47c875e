import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { splitPatch } from "@/lib/base/git/patch";
import { changeState } from "./change-state";
import { extractSubjects, normalizeSource } from "./extract-subjects";
import type { State, SubjectKind } from "./state";

export const pasteSchema = z.object({
  text: z.string(),
  /** The file's path, or a change's title. */
  name: z.string().trim().optional(),
});
export type Paste = z.infer<typeof pasteSchema>;

const GUESSES = ["pasted.rb", "pasted.tsx", "pasted.py", "pasted.go"];

/** Pasted text, cut as a file would be. With no path, each language is tried and the state has none. */
export async function pastedStates(kind: SubjectKind, { text, name = "" }: Paste): Promise<State[]> {
  const source = normalizeSource(text);
  if (source.trim() === "")
    throw new RubricError("input", "There is nothing to score. Paste some code first.");
  if (kind === "change") {
    return [
      changeState(
        name,
        splitPatch(source).flatMap(({ path }) => path || []),
        source,
      ),
    ];
  }
  for (const path of name ? [name] : GUESSES) {
    const states = (await extractSubjects(kind, path, source)).subjects.map(({ state }) => state);
    if (states.length > 0) return name ? states : states.map(({ path: _guess, ...state }) => state);
  }
  if (kind === "comment")
    throw new RubricError("input", "No comment was found. Paste one with the code under it.");
  return [{ ...(name && { path: name }), code: source.trim() }];
}
