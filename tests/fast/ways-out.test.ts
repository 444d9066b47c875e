import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SOURCES = ["lib", "app", "db"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/")),
);
const holding = (pattern) => SOURCES.filter((file) => pattern.test(readFileSync(file, "utf8"))).sort();

test("signals are timed and joined only by withDeadline, whose limits outlive garbage collection", () => {
  expect(holding(/AbortSignal\.(timeout|any)\b/)).toEqual(["lib/base/deadline.ts"]);
  expect(holding(/AbortSignal\.timeout\(/)).toEqual([]);
});

test("requests go through the one module that follows proxies and bounds replies", () => {
  expect(holding(/\("node:https?"\)|^import (?!type).*"node:https?"/m)).toEqual([
    "lib/base/http/request.ts",
    "lib/server/serve.ts",
  ]);
  // This one asks the app's own server, and reads no reply.
  expect(holding(/(?<![.\w])fetch\(/)).toEqual(["lib/cli/open.ts"]);
  expect(holding(/fetch: githubFetch/)).toEqual(holding(/new Octokit\(/));
});

test("every file that starts a program limits its time", () => {
  const limited = holding(/\btimeout: |setTimeout\(/);
  expect(holding(/"node:child_process"/).filter((file) => !limited.includes(file))).toEqual([]);
});
