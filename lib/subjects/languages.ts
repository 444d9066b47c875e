export type Language = "ruby" | "typescript" | "tsx" | "python" | "go";

// The TSX grammar reads JavaScript too, with or without JSX.
const BY_EXTENSION = new Map<string, Language>([
  ["rb", "ruby"],
  ["rake", "ruby"],
  ["ts", "typescript"],
  ["mts", "typescript"],
  ["cts", "typescript"],
  ["tsx", "tsx"],
  ["js", "tsx"],
  ["jsx", "tsx"],
  ["mjs", "tsx"],
  ["cjs", "tsx"],
  ["py", "python"],
  ["go", "go"],
]);

export const LANGUAGE_NAMES = "Ruby, TypeScript, JavaScript, Python and Go";

export function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}
