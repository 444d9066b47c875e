// Bundles the command, with a chunk for each sub-command, the local judge's worker, and the GitHub Action.
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { buildAction } from "./build-action.mjs";

const forNode = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Some bundled packages are CommonJS and expect these.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = import.meta.filename;',
  },
  logLevel: "warning",
};

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  build({
    ...forNode,
    entryPoints: { rubric: "lib/cli/main.ts", "encoder-worker": "lib/judges/local/encoder-worker.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    minifySyntax: true,
    minifyWhitespace: true,
    external: ["better-sqlite3", "onnxruntime-web"],
  }),
  buildAction(forNode),
]);
chmodSync("dist/rubric.js", 0o755);
