import { expect } from "vitest";
import { readDraft } from "@/lib/rubrics/drafts";
import { test } from "@/tests/support/fixtures";
import { deleteRubric } from "./delete-rubric";
import { renameRubric, renameSet } from "./rename";

test("a rubric keeps its set, and follows it, through a rename of either", ({ project }) => {
  project.writeRubric("ui");
  project.writeSet("ui", [{ code: "x" }]);
  renameRubric(project.root, "ui", "pages");
  expect(readDraft(project.root, "pages").sets).toEqual(["ui"]);
  renameSet(project.root, "ui", "tests");
  expect(readDraft(project.root, "pages").sets).toEqual(["tests"]);
  deleteRubric(project.root, "pages");
  expect(
    ["rubrics/ui", "rubrics/pages", "labeled-sets/ui", "labeled-sets/tests"].filter((name) =>
      project.has(name),
    ),
  ).toEqual(["labeled-sets/tests"]);
});

test("a name in use, or one that is no name, is refused and nothing changes", ({ project }) => {
  for (const name of ["a", "b"]) {
    project.writeRubric(name);
    project.writeSet(name, [{ code: name }]);
  }
  project.git("add", "-A");
  for (const rename of [renameRubric, renameSet]) {
    expect(() => rename(project.root, "a", "b")).toThrow("/b already exists");
    expect(() => rename(project.root, "a", "../c")).toThrow("cannot name a");
  }
  expect(project.git("diff", "--name-only")).toBe("");
});
