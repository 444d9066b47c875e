// The package's own entry imports its WebAssembly as a module, which Node 20 cannot do. This one is bundled beside that file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as engine from "@ast-grep/wasm/wasm_bg.js";

export async function load() {
  const bytes = readFileSync(join(__dirname, "ast-grep.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, { "./wasm_bg.js": engine });
  engine.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  await engine.initializeTreeSitter();
  return engine;
}
