import type { LanguageDefinition } from "./language";
import { typescript } from "./typescript";

/** The TSX grammar reads JavaScript too, with or without JSX. */
export const tsx: LanguageDefinition = {
  ...typescript,
  name: "JavaScript",
  extensions: ["tsx", "js", "jsx", "mjs", "cjs"],
  grammar: "tsx",
  isGuessedForPastes: true,
};
