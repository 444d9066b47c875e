// Builds dist/action, the folder that `rubric install action` copies. It must run with no node_modules near it.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { AST_GREP_PACKAGES } from "./build-ast-grep.mjs";

const OUT = "dist/action";
const TREE_SITTER = "node_modules/@vscode/tree-sitter-wasm";
const RUNTIME = "node_modules/onnxruntime-web";
const RUNTIME_FILES = ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];

// Not copyFileSync, which would keep the mark that makes the grammars executable.
const copy = (from, name) => writeFileSync(`${OUT}/${name}`, readFileSync(from));

/** The runtime is too large to commit, or to install for everyone, so a build gets what it needs to fetch this very one. */
export function runtimePin() {
  const { name, version } = JSON.parse(readFileSync(`${RUNTIME}/package.json`, "utf8"));
  const checksums = RUNTIME_FILES.map((file) => [
    file,
    createHash("sha256")
      .update(readFileSync(`${RUNTIME}/dist/${file}`))
      .digest("hex"),
  ]);
  return { name, version, checksums: Object.fromEntries(checksums) };
}

/** The table of languages is TypeScript, which Node 20 cannot import as it is. */
async function listGrammars() {
  const { outputFiles } = await build({
    entryPoints: ["lib/subjects/languages.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const { LANGUAGES } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return Object.values(LANGUAGES).map(({ grammar }) => grammar);
}

function licenseOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : ""}\n`;
}

export async function buildAction(options) {
  const { metafile } = await build({
    ...options,
    entryPoints: {
      index: "lib/action/main.ts",
      "encoder-worker": "lib/judges/local/method-1/encoder-worker.ts",
    },
    outdir: OUT,
    // The user's package.json must not decide how these are loaded.
    outExtension: { ".js": ".mjs" },
    minify: true,
    keepNames: true,
    metafile: true,
  });
  copy("lib/action/action.yml", "action.yml");
  for (const name of ["kernels.wasm", "runtime.json"]) copy(`dist/${name}`, name);
  copy(`${TREE_SITTER}/wasm/tree-sitter.js`, "tree-sitter.cjs");
  for (const name of ["tree-sitter", ...(await listGrammars()).map((grammar) => `tree-sitter-${grammar}`)])
    copy(`${TREE_SITTER}/wasm/${name}.wasm`, `${name}.wasm`);

  const bundled = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const folders = [...new Set([".", TREE_SITTER, ...AST_GREP_PACKAGES, ...bundled.sort()])];
  const licenses = folders.filter((folder) => existsSync(`${folder}/package.json`)).map(licenseOf);
  writeFileSync(`${OUT}/licenses.txt`, licenses.join("\n----\n\n"));
}
