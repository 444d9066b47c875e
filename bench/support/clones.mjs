import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { COMMAND, ENV, timeNode } from "./measure.mjs";

/** The clone of this name in the folder RUBRIC_BENCH_DATA, if there is one. */
export function cloneNamed(name) {
  const path = resolve(process.env.RUBRIC_BENCH_DATA ?? ".", name);
  return process.env.RUBRIC_BENCH_DATA && existsSync(path) ? path : undefined;
}

export const readCsv = (path) =>
  parse(readFileSync(path), { columns: true, bom: true, relax_column_count: true });

const scratches = [];
process.on("exit", () => {
  for (const root of scratches) rmSync(root, { recursive: true, force: true });
});

/** A throw-away repository: empty, or `source` at `commit` with the files that match `pathspecs` on disk. */
export function scratchRepository(source, commit, pathspecs = []) {
  const root = mkdtempSync(join(tmpdir(), "rubric-bench-"));
  scratches.push(root);
  const git = (...args) =>
    execFileSync("git", args, { cwd: root, env: ENV, maxBuffer: 1e9, encoding: "utf8" });
  if (source) {
    git("clone", "-q", "--shared", "--no-checkout", "--", source, ".");
    git("reset", "-q", "--mixed", commit);
    if (pathspecs.length > 0) git("checkout", "-q", "--", ...pathspecs);
  } else git("init", "-q");

  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  // A check that rejects exits with 1.
  const rubric = async (...args) =>
    JSON.parse((await timeNode([COMMAND, ...args, "--json"], root, {}, [0, 1])).stdout);
  const readCases = (set) =>
    readFileSync(join(root, "labeled-sets", set, "cases.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map(JSON.parse);
  return { root, git, write, rubric, readCases };
}
