import type { HighlighterCore, LanguageInput } from "shiki/core";
import { extensionOf, type Language, languageOf } from "@/lib/subjects/languages";

export interface Token {
  offset: number;
  text: string;
  color?: string;
}

const LANGUAGE_GRAMMARS: Record<Language, LanguageInput> = {
  ruby: () => import("shiki/langs/ruby.mjs"),
  typescript: () => import("shiki/langs/typescript.mjs"),
  tsx: () => import("shiki/langs/tsx.mjs"),
  python: () => import("shiki/langs/python.mjs"),
  go: () => import("shiki/langs/go.mjs"),
  java: () => import("shiki/langs/java.mjs"),
  rust: () => import("shiki/langs/rust.mjs"),
  csharp: () => import("shiki/langs/csharp.mjs"),
  php: () => import("shiki/langs/php.mjs"),
};
const GRAMMARS = new Map<string, LanguageInput>([
  ...Object.entries(LANGUAGE_GRAMMARS),
  ["yaml", () => import("shiki/langs/yaml.mjs")],
  ["json", () => import("shiki/langs/json.mjs")],
  ["css", () => import("shiki/langs/css.mjs")],
]);
const ALIASES = new Map([
  ["yml", "yaml"],
  ["scss", "css"],
]);
const THEMES = { light: "github-light-high-contrast", dark: "github-dark-default" };

let loading: Promise<HighlighterCore> | undefined;

async function loadHighlighter(): Promise<HighlighterCore> {
  const [{ createHighlighterCore }, { createOnigurumaEngine }] = await Promise.all([
    import("shiki/core"),
    import("shiki/engine/oniguruma"),
  ]);
  return createHighlighterCore({
    themes: [
      import("shiki/themes/github-light-high-contrast.mjs"),
      import("shiki/themes/github-dark-default.mjs"),
    ],
    engine: createOnigurumaEngine(import("shiki/wasm")),
  });
}

/** Coloured tokens for each line, or null for a language that has no grammar here. */
export async function highlight(code: string, path: string): Promise<Token[][] | null> {
  const lang = languageOf(path) ?? ALIASES.get(extensionOf(path)) ?? extensionOf(path);
  const grammar = GRAMMARS.get(lang);
  if (!grammar) return null;
  loading ??= loadHighlighter();
  const highlighter = await loading;
  if (!highlighter.getLoadedLanguages().includes(lang)) await highlighter.loadLanguage(grammar);
  return highlighter
    .codeToTokensWithThemes(code, { lang, themes: THEMES, tokenizeMaxLineLength: 500 })
    .map((line) =>
      line.map(({ offset, content, variants }) => ({
        offset,
        text: content,
        color: `light-dark(${variants.light?.color}, ${variants.dark?.color})`,
      })),
    );
}
