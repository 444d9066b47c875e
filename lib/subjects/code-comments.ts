import { processWide } from "@/lib/base/process-wide";
import { LANGUAGES, languageOf } from "./languages";
import { placeInFile } from "./place-in-file";
import type { State } from "./state";
import { descendants } from "./syntax-node";
import { withSyntaxTree } from "./syntax-tree";

/** One text in two layers. Each has spaces where the other has words, so both keep every line's number. */
export interface CodeAndComments {
  code: string;
  comments: string;
}

const MAY_OPEN_COMMENT = /#|\/[/*]|^=begin|<!--/m;
/** For a case that has no path. Without a grammar, only a comment that has its line to itself is sure. */
const COMMENT_LINE = /^[ \t]*(?:# |\/\/).*/gm;

const known = processWide("code-comments", () => new WeakMap<State, CodeAndComments>());
const blanked = (text: string): string => text.replace(/[^\n]/g, " ");

async function commentSpans({ path, code = "" }: State): Promise<[number, number][]> {
  if (!path)
    return [...code.matchAll(COMMENT_LINE)].map(({ 0: text, index }) => [index, index + text.length]);
  const language = languageOf(path);
  if (!language || !MAY_OPEN_COMMENT.test(code)) return [];
  const { source, before } = await placeInFile(code, language);
  return withSyntaxTree(language, source, (root) =>
    descendants(root, LANGUAGES[language].nodeTypes.comments).map(({ startIndex, endIndex }) => [
      startIndex - before.length,
      endIndex - before.length,
    ]),
  );
}

/** Of a state's `code`. In a language with no grammar here, all of it counts as code. */
export async function splitComments(state: State): Promise<CodeAndComments> {
  const kept = known.get(state);
  if (kept) return kept;
  const { code = "" } = state;
  const layers = { code: "", comments: "" };
  let done = 0;
  for (const [start, end] of await commentSpans(state)) {
    if (start < done) continue;
    const [plain, comment] = [code.slice(done, start), code.slice(start, end)];
    layers.code += plain + blanked(comment);
    layers.comments += blanked(plain) + comment;
    done = end;
  }
  layers.code += code.slice(done);
  known.set(state, layers);
  return layers;
}
