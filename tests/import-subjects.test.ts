import { expect } from "vitest";
import { guessMapping } from "@/lib/importers/files/mapping";
import { test } from "./support/fixtures";
import { addFile, mergePr } from "./support/pr-history";
import { liveWith } from "./support/subjects";

const guarded = (name, handler) =>
  `export function ${name}() {\n  try {\n    work();\n  } catch (error) {\n    ${handler};\n  }\n}\n`;
const CATCHES = {
  subject: "node",
  select: "catch",
  applies: { include: ["src/**"], exclude: ["src/old/**"] },
};
const TREE = {
  "src/a.ts": guarded("load", "logger.warn(error)") + guarded("save", "throw error"),
  "src/b.rb": "def pay\n  charge\nrescue Timeout\n  retry\nend\n",
  "src/plain.ts": "export const a = 1;\n",
  "src/notes.md": "# Notes\n",
  "src/api.ts": `// @generated\n${guarded("call", "ignore()")}`,
  "src/old/c.ts": guarded("old", "ignore()"),
};

/** Each case of the set "r", with its standing events as "pass history" or "fail? revert". */
function casesOf(project, set = "r") {
  const events = project.lines(`labeled-sets/${set}/labels.jsonl`);
  return project.lines(`labeled-sets/${set}/cases.jsonl`).map((each) => ({
    ...each,
    place: `${each.state.path}:${each.origin.line}`,
    said: events
      .filter((event) => event.case === each.id)
      .map(({ label, suggested, source }) => `${label}${suggested ? "?" : ""} ${source}`),
  }));
}
const placesIn = (project, set = "r") => casesOf(project, set).map(({ place }) => place);

test.for([["--rubric"], ["--set"]])(
  "%s alone takes a rubric's nodes from its files",
  async ([flag], { project }) => {
    const commit = project.commit("Start", TREE);
    project.writeRubric("r", CATCHES);
    expect(await project.json("import", "specs", flag, "r")).toMatchObject({
      code: 0,
      set: "r",
      skipped: [{ where: "src/api.ts", reason: "generated" }],
      warnings: [],
    });
    expect(placesIn(project)).toEqual(["src/a.ts:4", "src/a.ts:11", "src/b.rb:3"]);
    expect(casesOf(project)[0]).toMatchObject({ origin: { kind: "spec", commit }, said: ["pass history"] });
  },
);

test("the rubric gives the set, `when` and the presumption, and flags win", async ({ project }) => {
  project.commit("Start", TREE);
  project.writeRubric("r", {
    subject: "function",
    presumeGood: false,
    sets: ["own"],
    applies: { when: "logger|ignore" },
  });
  await project.rubric("import", "specs", "--rubric", "r");
  expect(casesOf(project, "own")).toMatchObject([
    { place: "src/a.ts:1", said: [] },
    { place: "src/old/c.ts:1" },
  ]);
  await project.rubric("import", "specs", "--rubric", "r", "--set", "other", "--glob", "src/old/**");
  expect(placesIn(project, "other")).toEqual(["src/old/c.ts:1"]);
});

test("a rubric of tests brings its test names, and only --rubric passes over generated files", async ({
  project,
}) => {
  project.commit("Start", {
    "a.test.ts": 'adminTest("a", () => {});\n',
    "dist/b.test.ts": 'test("b", () => {});\n',
  });
  project.writeRubric("r", { applies: { testNames: ["adminTest"] } });
  expect(await project.json("import", "specs", "--rubric", "r")).toMatchObject({ added: 1 });
  expect(await project.json("import", "specs", "--set", "r", "--glob", "**")).toMatchObject({
    added: 1,
    unchanged: 1,
  });
});

test("--select takes a name or a pattern, and says what is wrong with one", async ({ project }) => {
  project.commit("Start", TREE);
  const select = (...flags) =>
    project.rubric("import", "specs", "--set", "r", "--glob", "src/a.ts", ...flags);
  await select("--select", "logger.$LEVEL($$$)");
  await select("--select", "throw");
  expect(casesOf(project).map(({ state }) => state.code)).toEqual(["logger.warn(error)", "throw error;"]);
  expect(await select("--select", "logger.((")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("looks like logger.$LEVEL($$$)"),
  });
  expect((await select("--select", "cath")).stderr).toContain('Did you mean "catch"?');
  expect(await select("--subject", "node")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("needs --select"),
  });
  expect(await select("--subject", "test", "--select", "catch")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("only for the subject node"),
  });
});

test("recent hunks are those that check judged, grouped by path", async ({ project, judge }) => {
  const moved = "const aLineThatIsLongEnoughToHaveMoved = true;\n";
  project.commit("Start", { "a.ts": `${moved}one\n`, "b.ts": "two\n" });
  await liveWith({ project, judge }, { subject: "hunk" });
  project.stage({
    "a.ts": "one\nthree\n",
    "b.ts": `two\n${moved}`,
    "c.sql": "DROP x;\n",
    "yarn.lock": "x\n",
  });
  await project.rubric("check");
  const commit = project.commit("Change");
  const judged = project.lines(".rubric/checks.jsonl").flatMap(({ state }) => state ?? []);
  await project.rubric("import", "specs", "--rubric", "r", "--set", "s", "--depth", "1");
  expect(casesOf(project, "s").map(({ state }) => state)).toEqual(judged);
  expect(casesOf(project, "s")).toMatchObject([
    { place: "a.ts:2", group: "a.ts", origin: { kind: "pr", commit }, said: ["pass history"] },
    { place: "c.sql:1" },
  ]);
});

test("recent messages are people's own, grouped by commit, and may be sampled", async ({ project }) => {
  const first = addFile(project, "Start\n\nBecause.", { path: "a.txt" });
  mergePr(project, 1, "cart", "Cart", () => addFile(project, "Fix the cart"));
  addFile(project, "Bump a", { author: "dependabot[bot] <bot@example.com>" });
  project.writeRubric("r", { subject: "message" });
  const sampled = await project.json("import", "specs", "--rubric", "r", "--sample", "1");
  expect(sampled).toMatchObject({ added: 1, summary: expect.stringContaining("Took 1 of 2 messages") });
  await project.rubric("import", "specs", "--rubric", "r");
  expect(
    casesOf(project)
      .map(({ state }) => state.message)
      .sort(),
  ).toEqual(["Fix the cart", "Start\n\nBecause."]);
  expect(casesOf(project).find(({ group }) => group === first)?.state.files).toBe("a.txt");
});

test("recent changes are those of the mainline that a rubric is about", async ({ project }) => {
  addFile(project, "Start");
  mergePr(project, 1, "cart", "Cart", () => addFile(project, "Work", { path: "src/cart.txt" }));
  project.writeRubric("r", { subject: "change", applies: { include: ["src/**"] } });
  await project.rubric("import", "specs", "--rubric", "r");
  expect(casesOf(project)).toMatchObject([{ state: { title: "Cart" }, origin: { number: 1 }, said: [] }]);
});

function twoPrs(project) {
  project.commit("Start", { "src/a.ts": guarded("load", "ignore()") });
  const kept = mergePr(project, 1, "save", "Save", () => {
    project.commit("Add save", { "src/a.ts": guarded("load", "ignore()") + guarded("save", "throw error") });
    addFile(project, "Explain save");
  });
  const undone = project.commit("Add pay (#2)", { "src/b.ts": guarded("pay", "refund()") });
  project.git("revert", "--no-edit", undone);
  return { kept, undone };
}

test.for([
  [CATCHES, ["src/b.ts:4", "src/a.ts:11"]],
  [{ subject: "function" }, ["src/b.ts:1", "src/a.ts:8"]],
  [{ subject: "hunk", applies: { when: "catch" } }, ["src/b.ts:1", "src/a.ts:8"]],
])(
  "PRs give what they newly wrote, and a revert only suggests: %j",
  async ([rubric, places], { project }) => {
    const { kept, undone } = twoPrs(project);
    project.writeRubric("r", rubric);
    expect(await project.json("import", "prs", "--rubric", "r")).toMatchObject({ code: 0, warnings: [] });
    expect(casesOf(project)).toMatchObject([
      { place: places[0], origin: { commit: undone, number: 2 }, said: ["fail? revert"] },
      { place: places[1], origin: { commit: kept, number: 1 }, said: ["pass history"] },
    ]);
  },
);

test("a revert says nothing of one function among many, or of a message", async ({ project }) => {
  twoPrs(project);
  const many = Array.from({ length: 11 }, (_, index) => guarded(`f${index}`, "x()")).join("");
  project.git("revert", "--no-edit", project.commit("Add many (#3)", { "src/c.ts": many }));
  await project.rubric("import", "prs", "3", "--set", "r", "--subject", "function");
  expect(casesOf(project).map(({ said }) => said)).toEqual(Array(11).fill([]));
  await project.rubric("import", "prs", "--set", "m", "--subject", "message");
  expect(
    casesOf(project, "m").map(({ state, origin, said }) => [origin.number, state.message, ...said]),
  ).toEqual([
    [3, "Add many (#3)", "pass history"],
    [2, "Add pay (#2)", "pass history"],
    [1, "Explain save", "pass history"],
    [1, "Add save", "pass history"],
  ]);
});

test.for([
  [CATCHES, ["specs", "--subject", "function"]],
  [CATCHES, ["specs", "--select", "throw"]],
  [CATCHES, ["prs"]],
  [{ subject: "function" }, ["specs", "--select", "catch"]],
  [{ subject: "hunk" }, ["prs"]],
  [{ subject: "change" }, ["prs", "--subject", "hunk"]],
  [{ subject: "message" }, ["specs", "--subject", "hunk"]],
])("a rubric %j refuses %j, and names the import that works", async ([rubric, flags], { project }) => {
  twoPrs(project);
  project.writeRubric("r", rubric);
  const { code, stderr } = await project.rubric("import", ...flags, "--set", "r");
  expect([code, stderr]).toEqual([2, expect.stringContaining(`rubric import ${flags[0]} --rubric r`)]);
  expect(await project.json("import", flags[0], "--rubric", "r")).toMatchObject({ code: 0, warnings: [] });
});

test("nodes that only their file can show back their own rubric's version, and no other's", async ({
  project,
  judge: _judge,
}) => {
  project.commit("Start", TREE);
  project.writeRubric("r", {
    subject: "node",
    select: { kind: "statement_block", inside: { kind: "catch_clause" } },
  });
  await project.rubric("import", "specs", "--rubric", "r");
  await project.rubric("run", "r");
  const objections = async () =>
    (await project.rubric("publish", "r", "--variant", "first", "--threshold", "0.5")).text;
  expect(await objections()).not.toContain("another subject");
  project.writeRubric("r", { subject: "function" });
  expect(await objections()).toContain("holds cases of another subject");
});

test.for(
  ["node", "hunk", "message"].flatMap((subject) => ["csv", "jsonl"].map((format) => [subject, format])),
)("an export of %ss as %s comes back the same", async ([subject, format], { project }) => {
  twoPrs(project);
  project.writeRubric("r", { ...(subject === "node" ? CATCHES : { subject }), sets: ["r", "copy"] });
  await project.rubric("import", "specs", "--rubric", "r");
  await project.rubric("export", "r", "--out", `out.${format}`);
  expect(await project.json("import", "file", `out.${format}`, "--set", "copy")).toMatchObject({
    code: 0,
    warnings: [],
  });
  expect(casesOf(project).length).toBeGreaterThan(1);
  expect(casesOf(project, "copy")).toMatchObject(casesOf(project));
});

test("a message column is read when it is mapped or stands alone", async ({ project }) => {
  project.write({
    "alone.csv": 'Message,files,label\n"Fix it\r\n\r\nWhy.",a.rb,good\n,,bad\n',
    "beside.csv": "code,message,label\nx,Lint says no,bad\n,Only a remark,bad\n",
  });
  const states = async (set, ...flags) => {
    await project.rubric("import", "file", ...flags, "--set", set);
    return casesOf(project, set).map(({ state }) => state);
  };
  expect(await states("a", "alone.csv")).toEqual([{ message: "Fix it\n\nWhy.", files: "a.rb" }]);
  expect(await states("b", "beside.csv")).toEqual([{ code: "x" }]);
  expect(await states("c", "beside.csv", "--map", "message=message")).toMatchObject([
    { message: "Lint says no" },
    { message: "Only a remark" },
  ]);
  project.writeRubric("r", { subject: "message" });
  expect((await project.rubric("import", "file", "beside.csv", "--rubric", "r")).stderr).toContain(
    "--map message=message",
  );
});

test("a message column is offered only where there is no code", () => {
  expect(guessMapping(["Commit message", "label"]).message).toBe("Commit message");
  expect(guessMapping(["snippet", "message"])).toMatchObject({ code: "snippet", message: "" });
});

test("a sheet of diffs gives a hunk rubric hunks, and a bad row of several only suggests", async ({
  project,
}) => {
  const rows = [
    { path: "a.sql", diff: "@@ -4,2 +4,2 @@ table\n keep\n\n-old\n+new\n", label: "pass" },
    { path: "b.sql", diff: "+DROP b", label: "fail" },
    { path: "c.sql", diff: "DROP c", label: "fail" },
    { diff: "--- a/d\n+++ b/d\n@@ -0,0 +1 @@\n+d\n--- a/e\n+++ b/e\n@@ -0,0 +1 @@\n+e\n", label: "fail" },
  ];
  project.write({ "rows.json": JSON.stringify(rows) });
  project.writeRubric("r", { subject: "hunk" });
  await project.rubric("import", "file", "rows.json", "--set", "r");
  expect(casesOf(project).map(({ state, said }) => [state.path, state.diff, ...said])).toEqual([
    ["a.sql", "@@ ... @@\n keep\n \n-old\n+new", "pass file"],
    ["b.sql", "@@ ... @@\n+DROP b", "fail file"],
    ["c.sql", "@@ ... @@\n+DROP c", "fail file"],
    ["d", "@@ ... @@\n+d", "fail? file"],
    ["e", "@@ ... @@\n+e", "fail? file"],
  ]);
});
