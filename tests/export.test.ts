import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { test } from "./support/fixtures";

const AWKWARD = [
  { code: "=1+1", label: "pass", source: "model", pinned: true },
  { code: '\'=already; "quoted"\n\tcafé', label: "fail", source: "person", split: "holdout" },
  { state: { path: "a.rb", comment: "-- note", code: "" }, origin: { kind: "mutant", synthetic: true } },
  { state: { title: "@fix", files: "a\nb", diff: "-a\r\n+b\u001B\n" }, origin: { kind: "pr", number: 7 } },
  { state: { code: "x", extra: "kept" } },
];

test.for(["csv", "jsonl"])("importing a %s export gives the same cases", async (format, { project }) => {
  project.writeSet("a", AWKWARD);
  await project.rubric("label", "a", "c4", "fail", "--note", "- too thin");
  project.write({ [`out.${format}`]: (await project.rubric("export", "a", "--format", format)).stdout });
  expect(await project.json("import", "file", `out.${format}`, "--set", "b")).toMatchObject({ added: 5 });
  const [before, after] = await Promise.all(["a", "b"].map((set) => project.json("cases", set)));
  expect(after.cases).toMatchObject(
    before.cases.map(({ id, state, origin, label, split, pinned }) => ({
      id,
      state,
      origin,
      label,
      split,
      pinned,
    })),
  );
  expect(after.cases.map(({ source }) => source)).toEqual(["model", "file", null, null, "file"]);
  expect(after.cases[4].note).toBe("- too thin");
});

test("no cell of a CSV starts a formula, and the set's own files are not written over", async ({
  project,
}) => {
  project.writeSet("a", AWKWARD);
  await project.rubric("export", "a", "--out", "a.csv");
  const cells = parse(project.read("a.csv"), { bom: true }).flat();
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
  expect(await project.json("export", "a", "--out", "labeled-sets/a/cases.jsonl")).toMatchObject({ code: 2 });
});

test("scores name their model, and holdout scores cost an opening", async ({ project, judge: _judge }) => {
  project.writeRubric("ui");
  project.writeSet("ui", AWKWARD.slice(0, 2));
  await project.rubric("run", "ui");
  const { model } = await project.json("report", "ui");
  const rows = async (...flags) =>
    parse((await project.rubric("export", "ui", ...flags)).stdout, { columns: true });
  const scored = { "score:ui/first": expect.stringMatching(/^[01]/), "model:ui": model };
  expect(await rows()).toMatchObject([scored, { "score:ui/first": "" }]);
  const openings = () =>
    project.lines("rubrics/ui/events.jsonl").filter(({ kind }) => kind === "holdout-opened");
  expect(openings()).toEqual([]);
  expect(await rows("--holdout")).toMatchObject([scored, scored]);
  expect(openings()).toMatchObject([{ through: "export" }]);
});
