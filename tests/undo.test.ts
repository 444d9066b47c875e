import { expect } from "vitest";
import { renameRubric, renameSet } from "@/lib/housekeeping/rename";
import { goLive, test } from "./support/fixtures";

const idsOf = async (project, set = "s") => (await project.json("cases", set)).cases.map(({ id }) => id);

test("undo says what it takes back, one action at a time, and importing again restores a case with its label", async ({
  project,
}) => {
  project.write({ "a.csv": "id,code,label\none,a,good\ntwo,b,\n" });
  const importing = () => project.json("import", "file", "a.csv", "--set", "s");
  await importing();
  await project.rubric("label", "s", "two", "fail", "--note", "thin", "--pin");
  expect(await project.json("remove", "s", "two")).toMatchObject({ code: 0, removed: 1 });
  expect(await idsOf(project)).toEqual(["one"]);
  expect(await importing()).toMatchObject({ added: 1, restored: 1, unchanged: 1 });
  expect((await project.json("cases", "s")).cases[1]).toMatchObject({
    label: "fail",
    note: "thin",
    pinned: true,
  });

  expect((await project.rubric("undo", "s", "--dry-run")).stdout).toContain(
    "Would undo the import of 1 case",
  );
  const kinds = [];
  for (let count = 0; count < 4; count++) kinds.push((await project.json("undo", "s")).undone.kind);
  expect(kinds).toEqual(["import", "remove", "label", "import"]);
  expect(await idsOf(project)).toEqual([]);
  expect(await project.json("undo", "s")).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining("nothing by Test User") },
  });
  for (const event of project.lines("labeled-sets/s/labels.jsonl"))
    expect(event).toMatchObject({ action: expect.any(String), by: "Test User" });
});

test("a version is still verified when its set is removed, and fixes the names of both", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  expect(await project.json("remove", "ui")).toMatchObject({ removed: 4 });
  expect(await project.json("verify", "ui")).toMatchObject({ code: 0 });
  expect(judge.requests.length).toBeGreaterThanOrEqual(4);
  await project.rubric("undo", "ui");
  expect(await idsOf(project, "ui")).toHaveLength(4);
  expect(() => renameSet(project.root, "ui", "other")).toThrow("stands in ui v1");
  expect(() => renameRubric(project.root, "ui", "other")).toThrow("has been published");
  expect((await project.rubric("remove", "ui", "c0", "--purge")).stderr).toContain(
    'verify" will fail for ui v1',
  );
});

test("a purge asks first, and then leaves no trace of the case or its copies, and all of the rest", async ({
  project,
}) => {
  project.writeSet("s", [
    { code: "PRIVATE", label: "pass" },
    { code: "other", label: "fail" },
    { code: "PRIVATE, broken", origin: { kind: "mutant", original: "c0" } },
  ]);
  const context = [
    { case: "c0", kind: "file", hash: "shared", text: "the file" },
    { case: "c0", kind: "function", hash: "own", text: "PRIVATE" },
    { case: "c1", kind: "file", hash: "shared" },
  ];
  project.write({ "labeled-sets/s/context.jsonl": context.map((line) => JSON.stringify(line)).join("\n") });
  await project.rubric("label", "s", "c0", "fail", "--note", "PRIVATE");
  await project.rubric("remove", "s", "c0");
  const traces = () =>
    ["cases", "labels", "context"].filter((name) =>
      project.read(`labeled-sets/s/${name}.jsonl`).includes("PRIVATE"),
    );

  expect(await project.rubric("remove", "s", "c0", "--purge")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("add --yes"),
  });
  expect(traces()).toHaveLength(3);
  expect(await project.json("remove", "s", "c0", "--purge", "--yes")).toMatchObject({ removed: 2 });
  expect(traces()).toEqual([]);
  expect((await project.json("cases", "s")).cases).toMatchObject([{ id: "c1", label: "fail" }]);
  expect(project.lines("labeled-sets/s/context.jsonl")).toEqual([{ ...context[2], text: "the file" }]);

  await project.rubric("remove", "s", "--purge", "--yes");
  expect(project.has("labeled-sets/s")).toBe(false);
});
