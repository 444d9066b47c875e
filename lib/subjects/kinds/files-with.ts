import type { LanguageDefinition } from "../languages/language";

/** Files in which a piece of code stands. */
export function filesWith(code: string, language: LanguageDefinition | undefined): string[] {
  return (language?.filesAround(code) ?? []).map((source) => `${source}\n`);
}
