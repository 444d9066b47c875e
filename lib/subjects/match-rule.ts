import { join } from "node:path";
import type * as AstGrep from "@ast-grep/wasm";
import { copiedFolder, packagePath, packageRequire } from "@/lib/base/package-files";
import { processWide } from "@/lib/base/process-wide";
import { LANGUAGES, type Language } from "./languages";
import { AST_GREP_SCRIPT } from "./parser-files";
import { type Parse, type Reading, readingsOf } from "./read-pattern";
import { SELECTOR_EXAMPLE, type SelectorRule } from "./selectors";
import { grammarFile } from "./syntax-tree";

type Engine = typeof AstGrep;

/** Offsets into a source, as a string counts them. */
export interface Span {
  start: number;
  end: number;
}

async function engineFor(language: Language): Promise<Engine> {
  const engine = await processWide("ast-grep", () => {
    // The package holds it once, among the Action's files.
    const folder = copiedFolder() ?? packagePath("dist", "action");
    const script: { load(): Promise<Engine> } = packageRequire()(join(folder, AST_GREP_SCRIPT));
    return script.load();
  });
  await processWide(`ast-grep.${language}`, () =>
    engine.registerDynamicLanguage({
      [language]: { libraryPath: grammarFile(language), expandoChar: LANGUAGES[language].patterns.expando },
    }),
  );
  return engine;
}

/** Ast-grep takes a pattern that does not parse, and then matches nothing. So each is read here first. */
function readable(engine: Engine, language: Language, pattern: string): Reading[] {
  const parse: Parse = (text, read) => {
    const parsed = engine.parse(language, text);
    const tree = parsed.getInnerTree();
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
      parsed.free();
    }
  };
  const readings = readingsOf(pattern, LANGUAGES[language], parse);
  if (readings.length === 0) throw new Error(`"${pattern}" is not one whole piece of code`);
  return readings;
}

function withReadablePatterns(engine: Engine, language: Language, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => withReadablePatterns(engine, language, each));
  if (typeof value !== "object" || value === null) return value;
  const rule: Record<string, unknown> = Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, withReadablePatterns(engine, language, inner)]),
  );
  const { pattern, ...rest } = rule;
  if (typeof pattern !== "string") return rule;
  const any = readable(engine, language, pattern).map((reading) => ({ pattern: reading }));
  // First, so that the rest of the rule can use what the pattern binds.
  return { ...rest, all: [{ any }, ...[rest.all ?? []].flat()] };
}

/** Where a rule matches in a source, or why it means nothing in that language. */
export async function matchRule(
  rule: SelectorRule,
  language: Language,
  source: string,
  key = "select",
): Promise<{ spans: Span[] } | { fault: string }> {
  const engine = await engineFor(language);
  const tree = engine.parse(language, LANGUAGES[language].forParser?.(source) ?? source);
  try {
    const config = withReadablePatterns(engine, language, "rule" in rule ? rule : { rule });
    const spans = tree
      .root()
      .findAll(config)
      .map((node) => {
        const { start, end } = node.range();
        return { start: start.index, end: end.index };
      });
    return { spans };
  } catch (error) {
    const cause = String(error instanceof Error ? error.message : error)
      .split("\n")
      .filter(Boolean)
      .at(-1);
    const { name } = LANGUAGES[language];
    return {
      fault: `${key} cannot be read as ${name}: ${cause?.trim().replace(/^\|->|\.$/g, "")}. A pattern looks like ${SELECTOR_EXAMPLE}`,
    };
  } finally {
    tree.getInnerTree().delete();
    tree.free();
  }
}
