import { csharp } from "./languages/csharp";
import { go } from "./languages/go";
import { java } from "./languages/java";
import type { LanguageDefinition } from "./languages/language";
import { php } from "./languages/php";
import { python } from "./languages/python";
import { ruby } from "./languages/ruby";
import { rust } from "./languages/rust";
import { tsx } from "./languages/tsx";
import { typescript } from "./languages/typescript";

export type Language = "ruby" | "typescript" | "tsx" | "python" | "go" | "java" | "rust" | "csharp" | "php";

/** The browser and the Action's build import this, so no language may import Node or a parser. */
export const LANGUAGES: Record<Language, LanguageDefinition> = {
  ruby,
  typescript,
  tsx,
  python,
  go,
  java,
  rust,
  csharp,
  php,
};

/** What a version judges when it records no languages. */
export const FIRST_LANGUAGES: Language[] = ["ruby", "typescript", "tsx", "python", "go"];

const BY_EXTENSION = new Map(
  Object.entries(LANGUAGES).flatMap(([language, { extensions }]) =>
    extensions.map((extension) => [extension, language as Language]),
  ),
);

const names = Object.values(LANGUAGES).map(({ name }) => name);
export const LANGUAGE_NAMES = `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;

export function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}
