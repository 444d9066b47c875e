import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"));
const holding = (files, pattern) => files.filter((file) => pattern.test(readFileSync(file, "utf8")));

test.each(["lib/checks", "lib/action"])("%s reaches no Next, React or SQLite", async (folder) => {
  const options = {
    bundle: true,
    write: false,
    metafile: true,
    outdir: "unused",
    platform: "node",
    format: "esm",
  };
  const reached = Object.keys((await build({ entryPoints: sourcesIn(folder), ...options })).metafile.inputs);
  expect(reached).toContain("lib/judges/dispatch.ts");
  expect(
    reached.filter((path) => /^db\/|node_modules\/(next|react|better-sqlite3|drizzle-orm)\b/.test(path)),
  ).toEqual([]);
});

test("the app and the command are two doors: neither knows the other, and neither queries", () => {
  const app = [...sourcesIn("app"), ...sourcesIn("components")];
  expect(holding(app, /from "@\/(lib\/cli|db)\//)).toEqual([]);
  expect(holding(sourcesIn("lib/cli"), /from "@\/db\//)).toEqual([]);
  expect(holding(sourcesIn("lib"), /from "@\/(app|components)\//)).toEqual([]);
});

test("only lib/git calls git", () => {
  expect(holding(sourcesIn("lib"), /(spawn|exec)\w*\(\s*"git/)).toEqual(["lib/base/git/run-git.ts"]);
});
