import { LRUCache } from "lru-cache";
import { changeState } from "../change-state";
import type { Context, ContextKind } from "../context";
import { fitState } from "../fit-state";
import { languageOf } from "../languages";
import { normalizeSource } from "../normalize-source";
import type { State } from "../state";
import { definitionFinder, type Outliner } from "./definitions";
import { type Outline, readOutline } from "./outline";

/** As much as any judge reads by default. Published thresholds rest on it. */
const CONTEXT_CHARS = 80_000;

/** Where a subject stands: in a commit for a case, in the index for a hook. */
export interface Surroundings {
  state: State;
  file?: { path: string; source: string; line: number; endLine: number };
  /** The commit or tree that holds the rest of the repository. */
  tree(): Promise<string>;
  /** The change that wrote it. Undefined when git does not have that. */
  patch(): Promise<string | undefined>;
}

/** Lacks a kind that cannot be had. One that is there to be had, but of which there is none, is empty. */
export type ContextBuilder = (surroundings: Surroundings, kinds: readonly ContextKind[]) => Promise<Context>;

/** The innermost function or test that holds the subject's first line, and is more than the subject. */
function functionAround({ bodies }: Outline, line: number, { code = "" }: State): string {
  const around = bodies.filter(
    (body) => body.line <= line && body.endLine >= line && !code.includes(body.state.code ?? ""),
  );
  return around.map(({ state }) => state.code ?? "").sort((a, b) => a.length - b.length)[0] ?? "";
}

/** The one way to make context: cases and checks both come through here. `languages` are those that may be parsed. */
export function contextBuilder(repo: string, languages?: readonly string[]): ContextBuilder {
  const outlines = new LRUCache<string, Promise<Outline>>({ max: 500 });
  const finders = new LRUCache<string, ReturnType<typeof definitionFinder>>({ max: 4 });

  const outline: Outliner = (language, source) => {
    const found = outlines.get(language + source) ?? readOutline(language, source);
    outlines.set(language + source, found);
    return found;
  };

  async function textOf(
    kind: ContextKind,
    { state, file, tree, patch }: Surroundings,
  ): Promise<string | undefined> {
    if (kind === "diff") {
      const text = await patch();
      return text === undefined ? undefined : changeState("", [], text).diff;
    }
    if (!file) return undefined;
    const source = normalizeSource(file.source);
    if (kind === "file") return source;
    const language = languageOf(file.path);
    if (!language || (languages && !languages.includes(language))) return "";
    const own = await outline(language, source);
    if (kind === "function") return functionAround(own, file.line, state);
    const hash = await tree();
    const find = finders.get(hash) ?? definitionFinder(repo, hash, outline);
    finders.set(hash, find);
    return find({ ...file, language, outline: own });
  }

  return async (surroundings, kinds) => {
    const context: Context = {};
    for (const kind of kinds) {
      const text = await textOf(kind, surroundings);
      if (text !== undefined) context[kind] = fitState({ [kind]: text }, CONTEXT_CHARS).state[kind];
    }
    return context;
  };
}
