#!/usr/bin/env node
// Starts the bundled command. Compiling it is half of a hook's time, so its compiled code is kept.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { userFolder } from "@/lib/base/files/user-folder";

/** Set by the build. V8 checks a cache against the source's length alone, so the name must tell builds apart. */
declare const BUILD_HASH: string;

const KEPT_MS = 30 * 86_400_000;

const bundleName = ["check", "hook"].includes(process.argv[2] ?? "") ? "check" : "command";
const bundle = join(__dirname, `${bundleName}.js`);
const cacheFile = join(
  userFolder(),
  "compiled",
  [BUILD_HASH, process.version, process.arch, bundleName].join("-"),
);

/** The cache only saves time, so no fault with it may stop a command. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function keepCompiled(script: Script): void {
  const draft = `${cacheFile}.${process.pid}`;
  mkdirSync(dirname(cacheFile), { recursive: true });
  for (const name of readdirSync(dirname(cacheFile))) {
    const other = join(dirname(cacheFile), name);
    if (Date.now() - statSync(other).mtimeMs > KEPT_MS) rmSync(other);
  }
  writeFileSync(draft, script.createCachedData());
  renameSync(draft, cacheFile);
}

process.env.RUBRIC_PACKAGE_DIR = dirname(__dirname);
const cachedData = ifPossible(() => readFileSync(cacheFile));
// The build leaves only ASCII in it, which is quickest to read as Latin-1.
const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData });
if (!cachedData || script.cachedDataRejected)
  process.once("exit", () => ifPossible(() => keepCompiled(script)));
script.runInThisContext()(require, bundle);
