// Bundles the command, with a chunk for each sub-command, and the local judge's worker.
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { rubric: "lib/cli/main.ts", "encoder-worker": "lib/judges/local/encoder-worker.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: ["better-sqlite3", "onnxruntime-web"],
  // Some bundled packages are CommonJS and expect these.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = import.meta.filename;',
  },
  logLevel: "warning",
});
chmodSync("dist/rubric.js", 0o755);
