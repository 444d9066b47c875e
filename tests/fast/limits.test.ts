import { truncateSync } from "node:fs";
import { expect } from "vitest";
import * as z from "zod";
import { appendJsonl } from "@/lib/base/files/jsonl";
import { setFile } from "@/lib/base/files/layout";
import { MAX_DEPTH, SIZE_LIMITS } from "@/lib/base/files/limits";
import { parseYaml } from "@/lib/base/files/yaml";
import { readCases } from "@/lib/cases/read-set";
import { readTable } from "@/lib/importers/files/read-table";
import { parseVersion } from "@/lib/rubrics/versions";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { readLooseFile } from "@/lib/subjects/read-loose-file";
import { test } from "../support/fixtures";
import { appOn } from "../support/routes";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const yaml = (text) => () => parseYaml(text, "a.yaml", z.unknown());
const table = (name, text) => () => readTable({ name, content: Buffer.from(text), map: {} });
const TOO_DEEP = "this is nested more than 64 levels deep";
const BOMB = Array.from(
  { length: 30 },
  (_, level) => `a${level}: &a${level} [${Array(9).fill(level ? `*a${level - 1}` : "x")}]`,
);

test.for([
  ["long YAML", yaml(`# ${"x".repeat(SIZE_LIMITS.yaml)}`), "a.yaml is larger than the limit of 250 kB"],
  ["deep brackets", yaml(`a: 1\nb: ${nested(100_000)}`), `a.yaml:2: ${TOO_DEEP}`],
  ["deep lists", yaml("- ".repeat(100_000)), `a.yaml:1: ${TOO_DEEP}`],
  ["an alias of itself", yaml("a: &a [*a]"), TOO_DEEP],
  ["an alias bomb", yaml(BOMB.join("\n")), "a.yaml: its aliases repeat a value too often"],
  ["a deep version", () => parseVersion(`{"a":${nested(100_000)}}`, "v1.json"), `v1.json: ${TOO_DEEP}`],
  ["a deep import", table("a.json", `[{"code":"x","a":${nested(100_000)}}]`), `a.json, entry 1: ${TOO_DEEP}`],
  [
    "a wide table",
    table("a.csv", `code${",a".repeat(1000)}\nx\n`),
    "a.csv:1: this is more than the limit of 1000 columns",
  ],
])("%s is refused", ([, read, message]) => {
  expect(read).toThrow(message);
});

test("what is just within a limit is read", () => {
  expect(yaml(nested(MAX_DEPTH))).not.toThrow();
  expect(yaml(nested(MAX_DEPTH + 1))).toThrow(TOO_DEEP);
  expect(table("a.csv", `code${",a".repeat(999)}\nx\n`)().rows).toHaveLength(1);
});

test("a set's lines and files have limits, for writing as for reading", ({ project }) => {
  const file = setFile(project.root, "ui", "cases.jsonl");
  const read = () => readCases(project.root, "ui");
  expect(() => appendJsonl(file, ["x".repeat(SIZE_LIMITS.line)])).toThrow("limit of 100 MB");
  project.write({ [file.name]: `\n{"state":{"code":"x"},"a":${nested(100_000)}}\n` });
  expect(read).toThrow(`cases.jsonl:2: ${TOO_DEEP}`);
  project.write({ [file.name]: "" });
  truncateSync(file.path, SIZE_LIMITS.line + 1);
  expect(read).toThrow("cases.jsonl:1 is larger than the limit of 100 MB");
  truncateSync(file.path, SIZE_LIMITS.storedFile + 1);
  expect(read).toThrow("limit of 1000 MB");
  expect(() => readLooseFile(project.root, file.name)).toThrow("limit of 250 MB");
});

test("a request that is too deep, too large or endless is refused", async ({ project }) => {
  const app = appOn(project);
  const chunk = new Uint8Array(10_000_000);
  for (const [request, message] of [
    [{ body: `{"revision":"a","rubric":${nested(100_000)}}` }, TOO_DEEP],
    [{ body: "{}", headers: { "content-length": "350000001" } }, "limit of 350 MB"],
    [{ body: new ReadableStream({ pull: (stream) => stream.enqueue(chunk) }) }, "limit of 350 MB"],
  ]) {
    expect(await app("PUT", "rubrics/[name]", request)).toMatchObject({
      status: 400,
      text: expect.stringContaining(message),
    });
  }
});

test("source that is too large or too deep is skipped, with the reason", async () => {
  const cut = (depth) =>
    extractSubjects({ subject: "comment" }, "a.ts", `${"[\n// Why.\n".repeat(depth)}${"]".repeat(depth)}`);
  expect((await cut(100)).subjects).toHaveLength(100);
  expect((await cut(50_000)).skipped).toBe("nested more than 2000 levels deep");
  expect((await extractSubjects({ subject: "file" }, "a.ts", "x".repeat(5_000_001))).skipped).toBe(
    "larger than 5 MB",
  );
});
