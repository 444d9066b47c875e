import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { replayConflicts } from "./replay";
import { workingTree } from "./snapshots";

test("a step through text that is not UTF-8 replays cleanly, unless the same line has changed", async ({
  project,
}) => {
  const treeWith = (first, last) => {
    writeFileSync(project.path("menu.txt"), `${first}\ncafé\ntea\nmilk\n${last}\n`, "latin1");
    return workingTree(project.root);
  };
  const step = { from: await treeWith("a", "z"), to: await treeWith("b", "z") };
  expect(await replayConflicts(project.root, { ...step, onto: await treeWith("a", "y") })).toBeNull();
  expect(await replayConflicts(project.root, { ...step, onto: await treeWith("c", "z") })).toEqual([
    "menu.txt",
  ]);
});
