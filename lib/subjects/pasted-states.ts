import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { splitPatch } from "@/lib/base/git/patch";
import { extractSubjects } from "./extract-subjects";
import type { SubjectKind } from "./kinds";
import { isCodeKind, KINDS } from "./kinds";
import { LANGUAGES } from "./languages";
import { normalizeSource } from "./normalize-source";
import type { State } from "./state";

export const pasteSchema = z.object({
  text: z.string(),
  /** The file's path, or a change's title. */
  name: z.string().trim().optional(),
});
export type Paste = z.infer<typeof pasteSchema>;

const GUESSES = Object.values(LANGUAGES)
  .filter(({ isGuessedForPastes }) => isGuessedForPastes)
  .map(({ extensions }) => `pasted.${extensions[0]}`);

/** Pasted text, cut as a file would be. With no path, each language is tried and the state has none. */
export async function pastedStates(kind: SubjectKind, { text, name = "" }: Paste): Promise<State[]> {
  const source = normalizeSource(text);
  if (source.trim() === "")
    throw new RubricError("input", "There is nothing to score. Paste some code first.");
  if (!isCodeKind(kind)) {
    const paths = splitPatch(source).flatMap(({ path }) => path || []);
    return KINDS[kind].statesOf(name, paths, source);
  }
  for (const path of name ? [name] : GUESSES) {
    const states = (await extractSubjects(kind, path, source)).subjects.map(({ state }) => state);
    if (states.length > 0) return name ? states : states.map(({ path: _guess, ...state }) => state);
  }
  const { missingFromPaste } = KINDS[kind];
  if (missingFromPaste) throw new RubricError("input", missingFromPaste);
  return [{ ...(name && { path: name }), code: source.trim() }];
}
