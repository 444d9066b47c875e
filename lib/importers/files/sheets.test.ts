import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect } from "vitest";
import { labelCases } from "@/lib/cases/add-labels";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { exportSet } from "@/lib/exporters/export-set";
import { caseIdOf } from "@/lib/subjects/identity";
import { test } from "@/tests/support/fixtures";
import { importCases } from "../import-cases";
import { fileSourceSchema } from "./file-source";
import { outlineFile } from "./read-table";

const sourceOf = (text, more = {}) =>
  fileSourceSchema.parse({
    kind: "file",
    name: "a.csv",
    content: new Uint8Array(Buffer.from(text)),
    ...more,
  });
const importing = ({ root }, text, { set = "s", dryRun, ...more } = {}) =>
  importCases(root, set, sourceOf(text, more), { dryRun });
const casesIn = ({ root }, set = "s") =>
  readLabelledCases(root, [set]).map(({ row, state, note }) => ({
    id: row.id,
    label: row.label,
    source: row.source,
    note,
    ...state,
  }));
const exported = async ({ root }) =>
  parse((await exportSet(root, "s", { format: "csv" })).content, { bom: true, columns: true });
const saved = (rows) => stringify(rows, { header: true });
const map = { code: "Sample", label: "Grade" };

test.for([
  ["a dot in its header", "Nr.,Sample,Grade\n1,a,good\n2,b,bad\n"],
  ["a line of code like a header", 'Sample,Grade\n"a\nmake(:post, title, body, code)\nend",good\nb,bad\n'],
  ["a cell named like a column", "Sample,Kind,Grade\na,logic,good\nb,comment,bad\n"],
  ["a line break in its header", 'Sample,Grade,"Second\nopinion"\na,good,x\nb,bad,\n'],
  ["a title with a stray quote", '"March review\nSample;Grade\na;good\nb;bad\n'],
])("a sheet with %s loses no row, and its columns are found unaided", async ([, text], { project }) => {
  expect(await importing(project, text, { map })).toMatchObject({ added: 2, labelled: 2, skipped: [] });
  expect(outlineFile(sourceOf(text))).toMatchObject({
    columns: expect.arrayContaining(["Sample", "Grade"]),
    rowCount: 2,
  });
});

test("every row is added, already there, or left out for a reason", async ({ project }) => {
  const result = await importing(
    project,
    "March\ncode,label,note\na,good,first\n,bad,\ncode,label,note\na,,second\n",
  );
  expect(result).toMatchObject({
    added: 1,
    unchanged: 1,
    summary: "Read 4 rows, under the header on line 2.",
  });
  expect(result.skipped.map(({ where }) => where).sort()).toEqual(["a.csv:4", "a.csv:5"]);
  expect(result.warnings).toEqual(["a.csv:6: the same code as a.csv:3, so they are one case."]);
  expect(casesIn(project)).toMatchObject([{ label: "pass", note: "first\nsecond" }]);
});

test("a sheet's own words count once one of two, or each of more, is explained", async ({ project }) => {
  const text = "code,label\na,Approved\nb,Rejected\n";
  await expect(importing(project, text)).rejects.toThrow('--good "Approved"');
  await expect(importing(project, `${text}c,Unsure\n`, { words: { approved: "pass" } })).rejects.toThrow(
    'a.csv:3: "Rejected"',
  );
  await importing(project, text, { words: { approved: "pass" } });
  expect(casesIn(project).map(({ label }) => label)).toEqual(["pass", "fail"]);
});

test("remarks become the note, and comments in code stay comments", async ({ project }) => {
  const remarks = "Code,Result,Comment\na,good,looks fine\nb,bad,# 2 is thin\n";
  expect(outlineFile(sourceOf(remarks)).guessed).toMatchObject({
    note: "Comment",
    comment: "",
    label: "Result",
  });
  await importing(project, remarks);
  expect(readLabelledCases(project.root, ["s"])).toMatchObject([
    { note: "looks fine" },
    { note: "# 2 is thin" },
  ]);
  expect(casesIn(project).filter((each) => "comment" in each)).toEqual([]);
  await importing(project, "code,comment\na,// adds one\n", { set: "t" });
  expect(casesIn(project, "t")).toMatchObject([{ comment: "// adds one" }]);
});

test("remarks become the note beside a sheet's own State column, but not in a stored state", async ({
  project,
}) => {
  await importing(project, "Code,Label,State,Comment\na,good,open,looks fine\nb,bad,closed,too thin\n");
  expect(casesIn(project).map(({ note, comment }) => [note, comment])).toEqual([
    ["looks fine", undefined],
    ["too thin", undefined],
  ]);
  const state = { comment: "adds one", code: "a" };
  await importing(project, JSON.stringify({ state }), { set: "t", name: "cases.jsonl" });
  expect(casesIn(project, "t")).toMatchObject([state]);
  const row = { ...state, state: JSON.stringify(state) };
  expect(outlineFile(sourceOf(saved([row]))).guessed.comment).toBe("comment");
});

test("an edited export makes its three changes, shows them first, and spares a person's label", async ({
  project,
}) => {
  await importing(project, "code,label,note\na,good,one\nb,good,two\nc,bad,three\nd,bad,four\n");
  labelCases(project.root, "s", [casesIn(project)[3].id], { label: "fail" });
  const rows = await exported(project);
  expect(rows[3]).toMatchObject({ source: "person", note: "four" });
  const written = project.read("labeled-sets/s/labels.jsonl");
  expect(await importing(project, saved(rows))).toMatchObject({ added: 0, labelled: 0, changes: [] });

  [rows[0].label, rows[1].label, rows[2].note, rows[3].label] = ["fail", "", "edited", "pass"];
  const { changes } = await importing(project, saved(rows), { dryRun: true });
  expect(changes.map(({ change, isOutranked }) => [change, isOutranked])).toEqual([
    ["label: good → bad", false],
    ["label: good → no label", false],
    ["note: edited", false],
    ["label: bad → good", true],
  ]);
  expect(project.read("labeled-sets/s/labels.jsonl")).toBe(written);
  await importing(project, saved(rows));
  expect(casesIn(project)).toMatchObject([
    { label: "fail", note: "one" },
    { label: null, note: "two" },
    { label: "fail", note: "edited" },
    { label: "fail", source: "person" },
  ]);
});

test("a label that is flipped in an export is the sheet's, not the model's", async ({ project }) => {
  project.writeSet("s", [
    { code: "a", label: "pass", source: "model" },
    { code: "b", label: "pass", source: "history" },
  ]);
  const [first, second] = await exported(project);
  await importing(
    project,
    saved([
      { ...first, label: "fail" },
      { ...second, label: "" },
    ]),
  );
  expect(casesIn(project)).toMatchObject([{ label: "fail", source: "file" }, { label: null }]);
});

test("mapping the path at a second import doubles no case", async ({ project }) => {
  const text = "code,where\na,x.rb\nb,y.rb\n";
  await importing(project, text);
  expect(await importing(project, text, { map: { path: "where" } })).toMatchObject({
    added: 0,
    unchanged: 2,
    warnings: expect.arrayContaining([expect.stringContaining("undo that import")]),
  });
});

test("a second sheet may number its rows from 1 too, and can be imported twice", async ({ project }) => {
  await importing(project, "id,code\n1,a\n2,b\n");
  const second = ["id,code\n1,c\n2,a\n", { name: "b.csv" }];
  expect(await importing(project, ...second)).toMatchObject({ added: 1, unchanged: 1 });
  expect(await importing(project, ...second)).toMatchObject({ added: 0, unchanged: 2 });
});

test("an export gives the same cases after a spreadsheet has made numbers of ids and cut a long cell", async ({
  project,
}) => {
  const code = Array.from({ length: 5000 }, (_, n) => `x = ${n}`).find((each) =>
    /^[1-9]\d+$/.test(caseIdOf({ code: each })),
  );
  await importing(project, `code,label\n${code},good\n${"long ".repeat(8000)},good\n`);
  const before = casesIn(project);
  expect((await exportSet(project.root, "s", { format: "csv" })).warnings).toEqual([
    expect.stringContaining("cut the code of 1 case"),
  ]);
  const [numeric, long] = await exported(project);
  const id = Number(numeric.id).toExponential(5).toUpperCase();
  const text = saved([
    { ...numeric, id, group: id },
    { ...long, code: long.code.slice(0, 32_767), label: "fail" },
  ]);
  expect(await importing(project, text)).toMatchObject({ added: 0, unchanged: 2 });
  expect(casesIn(project)).toEqual([before[0], { ...before[1], label: "fail" }]);
  expect(await importing(project, text, { set: "t" })).toMatchObject({
    added: 1,
    skipped: [{ reason: expect.stringContaining("cut its cell short") }],
  });
  expect(casesIn(project, "t")).toEqual([before[0]]);
});
