// Compiles the SIMD kernels of the embedded judge's method 1 from AssemblyScript.
import asc from "assemblyscript/asc";

const SOURCE = "lib/judges/local/method-1/simd/index.ts";

export async function buildKernels(folder) {
  const options = ["--outFile", `${folder}/kernels.wasm`, "--enable", "simd", "--runtime", "stub", "-O3"];
  // This warning is for vectors that cross into JavaScript, and none does.
  const quiet = ["--disableWarning", "112"];
  const { error } = await asc.main([SOURCE, ...options, ...quiet], { stderr: process.stderr });
  if (error) throw error;
}
