// Compiles the local judge's SIMD kernels from AssemblyScript.
import asc from "assemblyscript/asc";

export async function buildKernels(outFile) {
  const options = ["--enable", "simd", "--runtime", "stub", "-O3"];
  // This warning is for vectors that cross into JavaScript, and none does.
  const quiet = ["--disableWarning", "112"];
  const { error } = await asc.main(
    ["lib/judges/local/simd/index.ts", "--outFile", outFile, ...options, ...quiet],
    { stderr: process.stderr },
  );
  if (error) throw error;
}
