import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { exportSet } from "./export-set";

const CASES = [
  { state: { path: "a.ts", code: "report(1);" }, label: "pass", split: "tune" },
  { state: { path: "b.ts", code: "report(2);" }, label: "pass", split: "holdout" },
];
const PATTERN = { id: "calls", pattern: { regex: "report" } };

async function columnOf(project, set, column) {
  const { content } = await exportSet(project.root, set, { format: "csv" });
  return parse(content, { bom: true, columns: true }).map((row) => row[column]);
}

test("a rubric called constructor has an empty cell where its score is withheld", async ({ project }) => {
  project.writeRubric("constructor", { subject: "file", variants: [PATTERN] });
  project.writeSet("constructor", CASES);
  expect(await columnOf(project, "constructor", "score:constructor/calls")).toEqual(["1", ""]);
});

test("a variant called constructor has empty cells until it is scored", async ({ project }) => {
  project.writeRubric("r", {
    subject: "file",
    variants: [PATTERN, { id: "constructor", statement: "It reports." }],
  });
  project.writeSet("r", CASES);
  expect(await columnOf(project, "r", "score:r/constructor")).toEqual(["", ""]);
});
