import { expect } from "vitest";
import { test } from "./support/fixtures";

const CLEAN = 'code,label,path\n"say ""café""\n  twice, or; so",pass,a.rb\n=1+1,fail,b.rb\n';
const ROWS = [
  { code: 'say "café"\n  twice, or; so', label: "pass", path: "a.rb" },
  { code: "=1+1", label: "fail", path: "b.rb" },
];
const separatedBy = (separator) => CLEAN.replace(/,(?! )/g, separator);

async function importing(project, name, content) {
  project.write({ [name]: content });
  return project.json("import", "file", name, "--set", "s");
}

test.for([
  ["clean", "a.csv", CLEAN],
  ["a BOM and CRLF", "a.csv", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", "a.csv", CLEAN.replace(/\n(?! )/g, "\r")],
  ["semicolons", "a.csv", separatedBy(";")],
  ["a sep= line", "a.csv", `sep=;\n${separatedBy(";")}`],
  ["tabs in UTF-16", "a.txt", Buffer.from(`\uFEFF${separatedBy("\t")}`, "utf16le")],
  ["Windows-1252", "a.csv", Buffer.from(CLEAN, "latin1")],
  ["a title and empty rows", "a.csv", `Code review, "March",,\n,,\n${CLEAN},,\n\n`],
  ["capitals", "a.csv", CLEAN.replace("code,label", "Code, LABEL ").replace("pass", "Pass")],
  ["yes and no", "a.csv", CLEAN.replace("pass", "yes").replace("fail", "no")],
  ["1 and 0", "a.csv", CLEAN.replace("pass", "1").replace("fail", "0")],
  ["formatted numbers", "a.csv", CLEAN.replace("pass", "1.00E+00").replace("fail", "０")],
  ["a code fence", "a.csv", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ["JSON in a code fence", "a.txt", `\n\`\`\`json\n${JSON.stringify(ROWS)}\n\`\`\``],
  ["good and bad", "a.csv", CLEAN.replace("pass", "good").replace("fail", "BAD")],
  ["JSON", "a.json", JSON.stringify({ cases: ROWS }, null, 2)],
  [
    "JSONL",
    "a.jsonl",
    ROWS.map((row) => JSON.stringify({ ...row, label: row.label === "pass" })).join("\r\n\r\n"),
  ],
])("a file with %s gives the same cases", async ([, name, content], { project }) => {
  expect(await importing(project, name, content)).toMatchObject({ code: 0, added: 2, skipped: [] });
  expect((await project.json("cases", "s")).cases).toMatchObject(
    ROWS.map(({ label, ...state }) => ({ state, label, source: "file" })),
  );
});

test("200 rows of quoted multi-line code stay the text that they were", async ({ project }) => {
  const codes = Array.from({ length: 200 }, (_, n) =>
    n % 2 ? ` {"a": [${n}],\n\n\t"b": null}\n` : `00${n}.10`,
  );
  const rows = codes.map((code, n) => `00${n},"${code.replaceAll('"', '""')}"`);
  expect(await importing(project, "a.csv", `id,code\n${rows.join("\n")}`)).toMatchObject({ added: 200 });
  expect(project.lines("labeled-sets/s/cases.jsonl").map(({ id, state }) => [id, state.code])).toEqual(
    codes.map((code, n) => [`00${n}`, code]),
  );
});

test.for([
  ["a.jsonl", '{"code":"a"}\n{"code":"b"}\n{"code":\n{"code":"d"}\n', "a.jsonl:3"],
  ["a.csv", 'code,label\n"a\nb",pass\nc,maybe\n', 'a.csv:4: "maybe" is not a label'],
  ["a.csv", 'code,label\na,pass\n"b,fail\nc,pass\n', "a.csv:3: a quote"],
  ["a.csv", "```\ncode,label\na,maybe\n```\n", 'a.csv:3: "maybe" is not a label'],
  ["a.csv", "code,label\nf(a, b),pass\n", "a.csv:2: this row has 3 cells"],
  ["a.csv", "id,code\nx,a\nx,b\n", 'a.csv:3: id "x" already belongs to different code'],
  ["a.csv", "code,label\na,pass\na,fail\n", "opposite label"],
  [
    "a.csv",
    "snippet,label\na,pass\n",
    'no "code" column (or "diff", for changes). Columns found: snippet, label',
  ],
  ["a.xlsx", Buffer.from("PK\x03\x04\0\0"), "save the sheet as CSV"],
])("a fault in %s is named and nothing is written (%#)", async ([name, content, message], { project }) => {
  expect(await importing(project, name, content)).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining(message) },
  });
  expect(project.has("labeled-sets")).toBe(false);
});

test("a column spelt lable is pointed out, and the repaired file adds its labels", async ({ project }) => {
  const { stderr } = await importing(project, "a.csv", CLEAN.replace("label", "lable"));
  expect(stderr).toContain(
    'No row of a.csv has a label. Columns found: code, lable, path. Rename "lable" to "label".',
  );
  expect(await importing(project, "a.csv", CLEAN)).toMatchObject({ added: 0, unchanged: 2, labelled: 2 });
});

test("importing again adds nothing and leaves a person's label standing", async ({ project }) => {
  await importing(project, "a.csv", CLEAN);
  const [{ id }] = project.lines("labeled-sets/s/cases.jsonl");
  await project.rubric("label", "s", id, "fail");
  expect(await importing(project, "a.csv", CLEAN)).toMatchObject({ added: 0, unchanged: 2, labelled: 0 });
  expect((await project.json("cases", "s")).cases[0]).toMatchObject({ label: "fail", source: "person" });
  expect(await project.json("label", "s", id, "clear")).toMatchObject({ label: "pass", source: "file" });
});

test("columns of other names are offered, and read once they are mapped", async ({ project }) => {
  const { error } = await importing(project, "a.csv", "March, review\nSnippet,Broken?,label\nx = 1,1,bug\n");
  expect(error.message).toContain('--map "code=Snippet"');
  const mapped = (...flags) => project.json("import", "file", "a.csv", "--set", "s", ...flags);
  expect((await mapped("--map", "code=snipet")).error.message).toContain('Did you mean "Snippet"?');
  expect(await mapped("--map", "kode=Snippet")).toMatchObject({ code: 2 });
  await mapped("--map", "code=snippet", "--map", "label=Broken?", "--yes-means", "fail");
  expect((await project.json("cases", "s")).cases).toMatchObject([
    { state: { code: "x = 1" }, label: "fail" },
  ]);
});

test("a Comment column of remarks is the note unless it is mapped, and a sheet's own words can be explained", async ({
  project,
}) => {
  project.write({ "a.csv": "Code,Label,Comment\nvisit cart,Rejected,Asserts nothing\n" });
  const run = (...flags) =>
    project.json("import", "file", "a.csv", "--set", "s", "--bad", "rejected", ...flags);
  expect((await run("--dry-run", "--map", "comment=comment")).sample[0].state.comment).toBe(
    "Asserts nothing",
  );
  expect(await run("--dry-run", "--map", "note=comment")).toMatchObject({ warnings: [] });
  expect(await run()).toMatchObject({ added: 1, warnings: [expect.stringContaining("kept as the note")] });
  expect(project.lines("labeled-sets/s/cases.jsonl")[0].state).toEqual({ code: "visit cart" });
  expect(project.lines("labeled-sets/s/labels.jsonl")).toMatchObject([
    { label: "fail", note: "Asserts nothing" },
  ]);
});

test("spaces round a change's title do not make another case", async ({ project }) => {
  await importing(project, "a.csv", "title,diff\nRaise the fee,+fee = 2\n Raise the fee ,+fee = 2\n");
  expect(project.lines("labeled-sets/s/cases.jsonl")).toMatchObject([{ state: { title: "Raise the fee" } }]);
});
