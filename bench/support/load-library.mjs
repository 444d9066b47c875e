import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { PROJECT } from "./real-workspace.mjs";

/** Bundles `in-process.ts` into a scratch folder, and imports it. */
export async function loadLibrary(scratch) {
  const outfile = join(scratch, "in-process.cjs");
  const entryPoints = [join(PROJECT, "bench/support/in-process.ts")];
  await build({ entryPoints, outfile, bundle: true, platform: "node", logLevel: "error" });
  process.env.RUBRIC_PACKAGE_DIR = PROJECT;
  return (await import(pathToFileURL(outfile))).default;
}
