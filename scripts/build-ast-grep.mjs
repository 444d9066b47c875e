// Builds ast-grep as three files that load from any folder, so that the command, the app and the Action share them.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const AST_GREP_FILES = ["ast-grep.cjs", "ast-grep.wasm", "web-tree-sitter.wasm"];
export const AST_GREP_PACKAGES = ["node_modules/@ast-grep/wasm", "node_modules/web-tree-sitter"];

export async function buildAstGrep(folder, options) {
  const [script, engine, parser] = AST_GREP_FILES.map((name) => `${folder}/${name}`);
  const [astGrep, treeSitter] = AST_GREP_PACKAGES;
  await build({
    ...options,
    entryPoints: ["scripts/ast-grep-entry.mjs"],
    outfile: script,
    format: "cjs",
    minify: true,
    alias: { "web-tree-sitter": `./${treeSitter}/web-tree-sitter.cjs` },
  });
  writeFileSync(engine, readFileSync(`${astGrep}/wasm_bg.wasm`));
  writeFileSync(parser, readFileSync(`${treeSitter}/web-tree-sitter.wasm`));
}
