import { expect } from "vitest";
import { readLabelEvents } from "@/lib/cases/label-events";
import { resolveLabel } from "@/lib/cases/resolve-label";
import { test } from "./support/fixtures";
import { addFile, casesIn, importPrs, labelsIn, lastLabels, mergePr } from "./support/pr-history";

test("a chain labels, withdraws and labels again, and never overrides a person", async ({ project }) => {
  addFile(project, "Never reverted (#1)");
  const pr = mergePr(project, 2, "a", "Risky");
  project.git("revert", "-m", "1", "--no-edit", pr);
  const revert = project.git("rev-parse", "HEAD");
  await importPrs(project, { reverts: false });
  expect(labelsIn(project)).toEqual([]);
  await importPrs(project);
  expect(labelsIn(project)).toMatchObject([
    { label: "fail", source: "revert", note: expect.stringContaining(`Reverted by ${revert.slice(0, 9)}`) },
  ]);

  project.git("revert", "--no-edit", "HEAD");
  expect(await importPrs(project)).toMatchObject({ added: 0, labelled: 1 });
  expect(lastLabels(project)).toEqual({ 2: "null" });
  expect(await importPrs(project)).toMatchObject({ added: 0, labelled: 0 });

  const { id, state } = casesIn(project)[0];
  await project.rubric("label", "s", id, "pass");
  project.git("revert", "--no-edit", "HEAD");
  await importPrs(project, { names: ["2"] });
  expect(lastLabels(project)).toEqual({ 2: "fail" });
  expect(resolveLabel(readLabelEvents(project.root, "s").get(id))).toMatchObject({ label: "pass" });
  expect(JSON.stringify(state)).not.toMatch(/revert/i);
});

test.for([
  [(hash) => `Undo\n\nThis reverts commit ${hash.slice(0, 7)} (Risky, 2026-01-01).`, "fail"],
  [() => 'Revert "Risky (#2)" (#3)', "fail"],
  [() => '[T-1] Revert "Risky" (#3)', "fail"],
  [() => "Undo (#3)\n\nReverts team/shop#2", "fail"],
  [() => "fix: revert PR #2, logs gathered", "fail"],
  [() => "revert dead code from #2", "fail?"],
  [(hash) => `No images\n\nmostly reverts ${hash.slice(0, 7)}`, "fail?"],
  [() => "Follow up on #2 (#3)", undefined],
  [() => `Work (#3)\n\n* Revert "Risky"\n\nThis reverts commit ${"1".repeat(40)}.`, undefined],
])("revert form %#", async ([message, label], { project }) => {
  addFile(project, message(addFile(project, "Risky (#2)")));
  await importPrs(project);
  expect(lastLabels(project)).toEqual(label ? { 2: label } : {});
});

test("GitHub's button is followed by branch name, and a restored PR gets no label", async ({ project }) => {
  addFile(project, "Start");
  mergePr(project, 1, "a", "Stays out");
  mergePr(project, 2, "b", "Comes back");
  mergePr(project, 3, "c", "Is reapplied");
  mergePr(project, 4, "revert-1-a", "");
  mergePr(project, 5, "revert-2-b", 'Revert "Comes back"');
  mergePr(project, 6, "revert-5-revert-2-b", "Try again");
  addFile(project, 'Revert "Is reapplied" (#7)');
  addFile(project, 'Reapply "Is reapplied" (#8)');
  await importPrs(project);
  expect(lastLabels(project)).toEqual({ 1: "fail" });
});

test("side commits are read: all of a PR is a label, a part a suggestion, its own nothing", async ({
  project,
}) => {
  addFile(project, "Start");
  const hashes = [];
  const revert = (hash) => project.git("revert", "--no-edit", hash);
  const twoCommits = () => hashes.push(addFile(project, "A"), addFile(project, "B"));
  mergePr(project, 1, "a", "Whole", twoCommits);
  mergePr(project, 2, "b", "Part", twoCommits);
  mergePr(project, 3, "c", "Clean up", () => {
    for (const hash of [...hashes, "HEAD"]) revert(hash);
    revert(addFile(project, "Oops"));
  });
  await importPrs(project);
  expect(lastLabels(project)).toEqual({ 1: "fail", 2: "fail?" });
});
