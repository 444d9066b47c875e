// Compiles the local judge's SIMD kernels: all of them from AssemblyScript, and the slowest again from C.
import { spawnSync } from "node:child_process";
import asc from "assemblyscript/asc";

const SOURCES = "lib/judges/local";

async function buildWebAssembly(outFile) {
  const options = ["--enable", "simd", "--runtime", "stub", "-O3"];
  // This warning is for vectors that cross into JavaScript, and none does.
  const quiet = ["--disableWarning", "112"];
  const { error } = await asc.main([`${SOURCES}/simd/index.ts`, "--outFile", outFile, ...options, ...quiet], {
    stderr: process.stderr,
  });
  if (error) throw error;
}

/** Optional: without it the scores are the same, and come more slowly. */
function buildAddon(outFile) {
  // A fused multiply and add would round differently from WebAssembly.
  const options = ["-O3", "-ffp-contract=off", "-shared", "-fPIC", "-s"];
  const headers = "-Inode_modules/node-api-headers/include";
  const { status } = spawnSync("cc", [...options, headers, `${SOURCES}/native/addon.c`, "-o", outFile]);
  if (status !== 0)
    console.error("`cc` could not build the native kernels. The local judge works without them.");
}

export async function buildKernels(folder) {
  await buildWebAssembly(`${folder}/kernels.wasm`);
  if (process.platform === "linux" && process.arch === "x64") buildAddon(`${folder}/kernels-linux-x64.node`);
}
