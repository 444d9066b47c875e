import { readFileSync } from "node:fs";
import { expect } from "vitest";
import * as z from "zod";
import { checkLineSchema } from "@/lib/checks/check-line";
import { parseLog } from "@/lib/monitor/verdicts/read-log";
import { checkLog } from "./support/check-log";
import { goLive, test } from "./support/fixtures";
import { testFile, thinTest } from "./support/project";

const jsonSchema = JSON.parse(readFileSync("schemas/check.schema.json", "utf8"));
const published = z.fromJSONSchema(jsonSchema);

function expectPublishedShape(lines) {
  expect(lines).not.toEqual([]);
  for (const line of lines) {
    expect(published.safeParse(line).error).toBeUndefined();
    expect(Object.keys(jsonSchema.properties)).toEqual(expect.arrayContaining(Object.keys(line)));
    expect(checkLineSchema.parse(line)).toEqual(line);
  }
}

test("a gate, a question, a challenge and an outage are logged as the schema says", async ({
  project,
  judge,
}) => {
  const gates = [{ kind: "paths", forbid: ["secrets/**"] }];
  await goLive({ project, judge }, "ui", { gates });
  project.writeRubric("ui", { gates, challenge: { statement: "A helper asserts visible text." } });
  await project.rubric("challenge", "ui", "--threshold", "0.5");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");

  project.stage({ "cart_test.rb": testFile(thinTest("goes ".repeat(40_000))) });
  await project.rubric("check");
  await judge.close();
  project.stage({ "cart_test.rb": testFile(thinTest("returns")) });
  await project.rubric("check");

  const lines = project.lines(".rubric/checks.jsonl");
  expect(lines).toMatchObject([
    {
      gate: { kind: "paths", status: "pass" },
      stopped: false,
      files: { "cart_test.rb": expect.any(String) },
    },
    {
      kind: "test",
      stopped: true,
      subjectKey: expect.any(String),
      verdict: "fail",
      score: 0.1,
      cut: { dropped: [] },
      challenge: { outcome: "upheld" },
    },
    { gate: { kind: "paths" } },
    { verdict: "unchecked", error: expect.stringContaining("Cannot reach") },
  ]);
  expectPublishedShape(lines);
  expect(published.safeParse({ ...lines[1], verdict: "maybe" }).success).toBe(false);
});

test("the lines of a format 1 log fit the schema", () => {
  const text = readFileSync("tests/fixtures/format-1/local/checks.jsonl", "utf8");
  expectPublishedShape(
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
});

test.for([
  { endLine: undefined, cut: undefined },
  { cut: true },
  { scope: "stash", trigger: "editor", addedLater: 1 },
  { gate: { kind: "later", status: "skipped" } },
])("a line that another release may have written is read: %j", (fields) => {
  expect(parseLog(checkLog([{ name: "a", ...fields }]))).toMatchObject({
    verdicts: [{ headline: "a" }],
    unreadable: 0,
  });
});
