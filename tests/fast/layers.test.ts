import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";

/** From the bottom up. A folder imports only from the rows before its own, so those in one row never meet. */
const LAYERS = [
  ["lib/base"],
  ["lib/subjects"],
  ["lib/judges"],
  ["lib/rubrics"],
  ["lib/cases", "lib/audits", "db"],
  ["lib/scoring"],
  ["lib/checks"],
  ["lib/templates", "lib/tuning", "lib/install"],
  ["lib/importers", "lib/labelling", "lib/publishing", "lib/monitor"],
  ["lib/exporters", "lib/overview", "lib/doctor", "lib/housekeeping"],
  ["lib/server", "lib/action"],
  ["lib/cli", "app", "components"],
];
/** Pages draw components, and the client takes its types from the routes. */
const SIDEWAYS = ["app -> components", "components -> app"];

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"));
const holding = (files, pattern) => files.filter((file) => pattern.test(readFileSync(file, "utf8")));
const folderOf = (path) => /^(lib\/)?[^/]+/.exec(path)[0];
const heightOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

/** Type imports and lazy ones count too. */
function upwardImports(file, text) {
  const from = folderOf(file);
  return [...text.matchAll(/(?:from|import)\s*\(?\s*"((?:@|\.\.?)\/[^"]+)"/g)]
    .map(([, path]) => (path.startsWith("@/") ? path.slice(2) : posix.join(posix.dirname(file), path)))
    .filter((path) => {
      const to = folderOf(path);
      return to !== from && heightOf(to) >= heightOf(from) && !SIDEWAYS.includes(`${from} -> ${to}`);
    })
    .map((path) => `${file} imports ${path}`);
}

test("everything in lib has a layer", () => {
  const placed = LAYERS.flat().filter((folder) => folder.startsWith("lib/"));
  expect(readdirSync("lib").map((name) => `lib/${name}`)).toEqual(placed.sort());
});

test("no file imports from its own layer's other folders, or from above", () => {
  const files = LAYERS.flat().flatMap(sourcesIn);
  expect(files.flatMap((file) => upwardImports(file, readFileSync(file, "utf8")))).toEqual([]);
});

test.each([
  'import { publish } from "@/lib/publishing/publish";',
  'import type { Tuning } from "../tuning/calibrate";',
  'const { check } = await import("@/lib/checks/check");',
  'export { readAudits } from "@/lib/audits/read-audits";',
])("an upward import is seen: %s", (line) => {
  expect(upwardImports("lib/cases/read-set.ts", line)).toHaveLength(1);
});

test("the architecture page lists the same layers", () => {
  const page = readFileSync("docs/architecture.md", "utf8");
  const rows = [...page.matchAll(/^\| (\d+) +\| `([\w/]+)\/`/gm)].map(([, row, folder]) => [
    folder,
    Number(row),
  ]);
  expect(Object.fromEntries(rows)).toEqual(
    Object.fromEntries(LAYERS.flatMap((row, index) => row.map((folder) => [folder, index + 1]))),
  );
});

test.each(["lib/checks", "lib/action"])(
  "%s reaches no Next, React, SQLite or secret scanner",
  async (folder) => {
    const options = {
      bundle: true,
      write: false,
      metafile: true,
      outdir: "unused",
      platform: "node",
      format: "esm",
    };
    const reached = Object.keys(
      (await build({ entryPoints: sourcesIn(folder), ...options })).metafile.inputs,
    );
    expect(reached).toContain("lib/judges/dispatch.ts");
    const heavy = /^db\/|\/sqlite\.ts$|node_modules\/(next|react|@secretlint|better-sqlite3|drizzle-orm)\b/;
    expect(reached.filter((path) => heavy.test(path))).toEqual([]);
  },
);

test("neither the app nor the command queries the database", () => {
  expect(holding(["app", "components", "lib/cli"].flatMap(sourcesIn), /from "@\/db\//)).toEqual([]);
});

test("only lib/base/git calls git", () => {
  expect(holding(sourcesIn("lib"), /(spawn|exec)\w*\(\s*"git/)).toEqual(["lib/base/git/run-git.ts"]);
});

test("only the scoring core asks a judge, and only lib/judges knows its kinds", () => {
  const files = ["lib", "app", "components"]
    .flatMap(sourcesIn)
    .filter((file) => !file.startsWith("lib/judges/"));
  expect(holding(files, /judges\/dispatch"|[jJ]udge\.ask\(/)).toEqual(["lib/scoring/score-all.ts"]);
  expect(holding(files, /[=!]== "(local|logprobs|system-one)"/)).toEqual([]);
});
