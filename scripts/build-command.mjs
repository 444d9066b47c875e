// Bundles the command and its launcher, the local judge's worker and kernels, ast-grep, and the GitHub Action.

import { createHash } from "node:crypto";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildAction, runtimePin } from "./build-action.mjs";
import { buildAstGrep } from "./build-ast-grep.mjs";
import { buildKernels } from "./build-kernels.mjs";

const forNode = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const inPackage = {
  ...forNode,
  minifySyntax: true,
  minifyWhitespace: true,
  external: ["better-sqlite3"],
};
const asModule = {
  format: "esm",
  // Some bundled packages are CommonJS and expect these.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = import.meta.filename;',
  },
};

/** esbuild leaves regular expressions as they are, and one wide character doubles the script's size in memory. */
const toAscii = (script) =>
  script.replace(/[^\p{ASCII}]/gu, (wide) =>
    wide
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );

/** Plain scripts that the launcher can cache. A sub-command's modules still run only when it does. */
async function buildCommand() {
  const entryPoints = { command: "lib/cli/main.ts", check: "lib/cli/main-check.ts" };
  await build({
    ...inPackage,
    entryPoints,
    outdir: "dist",
    format: "cjs",
    mainFields: ["module", "main"],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__url" },
    banner: {
      js: '(function (require, __filename) { "use strict"; const __url = require("node:url").pathToFileURL(__filename).href;',
    },
    footer: { js: "})" },
  });
  const hash = createHash("sha256");
  for (const file of Object.keys(entryPoints).map((name) => `dist/${name}.js`)) {
    const script = toAscii(readFileSync(file, "utf8"));
    writeFileSync(file, script);
    hash.update(script);
  }
  await build({
    ...forNode,
    entryPoints: ["lib/cli/launch.ts"],
    outfile: "dist/rubric.js",
    format: "cjs",
    define: { BUILD_HASH: `"${hash.digest("hex").slice(0, 16)}"` },
  });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  chmodSync("dist/rubric.js", 0o755);
}

rmSync("dist", { recursive: true, force: true });
await buildKernels("dist");
await buildAstGrep("dist/action", forNode);
writeFileSync("dist/runtime.json", `${JSON.stringify(runtimePin(), null, 2)}\n`);
await Promise.all([
  buildCommand(),
  build({
    ...inPackage,
    ...asModule,
    entryPoints: ["lib/judges/local/method-1/encoder-worker.ts"],
    outfile: "dist/encoder-worker.mjs",
  }),
  buildAction({ ...forNode, ...asModule }),
]);
