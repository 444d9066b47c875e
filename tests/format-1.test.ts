import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FROZEN, frozenProject, readingsOf } from "./support/frozen-workspace";

// Never make the fixture again to get this to pass: users have files just like it.
test("a workspace of format 1 opens whole, with the same ids, splits, figures and verdicts", async () => {
  const { project } = await frozenProject();
  expect(await readingsOf(project)).toMatchObject(
    JSON.parse(readFileSync(`${FROZEN}/readings.json`, "utf8")),
  );
  // Looking at the holdout is an event; nothing else is written again.
  expect(project.git("status", "--porcelain")).toBe("M rubrics/ui/events.jsonl");

  expect(await project.json("import", "file", "labeled-sets/paths/cases.jsonl", "--set", "ui")).toMatchObject(
    {
      added: 0,
      unchanged: 8,
    },
  );
});
