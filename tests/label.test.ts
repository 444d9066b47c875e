import { expect } from "vitest";
import { test } from "./support/fixtures";
import { mixedCases } from "./support/project";

const change = (id, files, origin = {}) => ({
  id,
  state: { title: id, files: files.join("\n"), diff: `+${id}` },
  origin: { kind: "pr", ...origin },
});
const CHANGES = [
  change("tests", ["test/sessions_controller_test.rb", "test/b_test.rb"]),
  change("bump", ["Gemfile", "Gemfile.lock"], { author: "Dependabot[bot]" }),
  change("ci", [".github/workflows/login.yml"]),
  change("refund", ["app/billing/charge.rb", "test/charge_test.rb"]),
  change("login", ["app/controllers/sessions_controller.rb"]),
  change("policy", ["app/policies/gem.rb"]),
  change("migration", ["db/migrate/1_add.rb"]),
  change("copy", ["app/views/home.erb"]),
];

async function labelsOf(project, ...flags) {
  const { cases } = await project.json("cases", "s", ...flags);
  return Object.fromEntries(
    cases.filter(({ label }) => label).map(({ id, label, source }) => [id, `${label} ${source}`]),
  );
}

test("a rule previews, labels once, gives way to a person and can be withdrawn", async ({ project }) => {
  project.writeSet("s", CHANGES);
  const rule = ["--touches", "test/**"];
  expect((await project.rubric("label", "s", "pass", ...rule, "--dry-run")).stdout).toMatch(
    /Would label 2 good[\s\S]*refund/,
  );
  expect(await labelsOf(project)).toEqual({});

  await project.rubric("label", "s", "refund", "fail");
  expect((await project.json("label", "s", "pass", ...rule)).rules).toMatchObject([
    { matched: 2, outranked: 1 },
  ]);
  expect(await labelsOf(project)).toEqual({ tests: "pass rule", refund: "fail person" });
  expect((await project.json("cases", "s", "--source", "rule")).cases).toMatchObject([
    { note: "Rule: touches test/**" },
  ]);
  expect(await project.json("label", "s", "pass", ...rule)).toMatchObject({ labelled: 0 });
  await project.rubric("label", "s", "clear", ...rule);
  expect(await labelsOf(project)).toEqual({ refund: "fail person" });
});

test("a rule says which flags it has no use for", async ({ project }) => {
  project.writeSet("s", CHANGES);
  const { stderr } = await project.rubric("label", "s", "--rule", "payments", "--pin", "--note", "Money");
  expect(stderr).toMatch(/changes no pin.*--note was left out/s);
});

test("the ready rules put each kind of change on one side", async ({ project }) => {
  project.writeSet("s", CHANGES);
  const { rules } = await project.json("label", "s", "--rule", "merge-risk");
  expect(rules.map(({ label, cases }) => `${label} ${cases.map(({ id }) => id)}`)).toEqual([
    "pass tests",
    "pass bump",
    "pass ci",
    "fail refund",
    "fail login",
    "fail policy",
    "fail migration",
  ]);
});

test.for([
  [["--only", "test/**"], ["tests"]],
  [["--author", "dependabot"], ["bump"]],
  [
    ["--matches", "^\\+(ci|copy)$"],
    ["ci", "copy"],
  ],
  [["--search", "SESSIONS app/"], ["login"]],
  [["--touches", "app/**", "--matches", "log"], ["login"]],
])("%j selects %j", async ([flags, ids], { project }) => {
  project.writeSet("s", CHANGES);
  expect((await project.json("cases", "s", ...flags)).cases.map(({ id }) => id)).toEqual(ids);
});

test.for([
  [["pass"], "Say which cases"],
  [["tests", "pass", "--only", "a"], "in one way"],
  [["tests", "good"], "pass, fail or clear"],
  [["pass", "--matches", "("], "backslash"],
  [["--rule", "paymets"], 'Did you mean "payments"'],
  [["tests", "nothing", "pass"], 'no case "nothing"'],
])("label %j is refused, and writes nothing", async ([words, message], { project }) => {
  project.writeSet("s", CHANGES);
  expect(await project.rubric("label", "s", ...words)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(project.lines("labeled-sets/s/labels.jsonl")).toEqual([]);
});

test("two branches that both added cases and labels merge, and their disagreement is listed", async ({
  project,
}) => {
  async function work(name, code, label) {
    project.git("config", "user.name", name);
    project.write({ "new.csv": `id,code\nshared,same\n${code},${code}\n` });
    await project.rubric("import", "file", "new.csv", "--set", "s");
    if (label) await project.rubric("label", "s", "shared", code, label);
    project.git("add", "labeled-sets");
    project.commit(code);
  }
  await work("First", "base");
  project.git("checkout", "-q", "-b", "other");
  await work("First", "left", "pass");
  project.git("checkout", "-q", "main");
  await work("Second", "right", "fail");
  project.git("merge", "-q", "--no-edit", "other");

  expect(await labelsOf(project)).toEqual({
    shared: "fail person",
    left: "pass person",
    right: "fail person",
  });
  expect((await project.json("set", "s")).disagreements).toMatchObject([
    {
      case: { id: "shared" },
      labels: [
        { by: "First", label: "pass" },
        { by: "Second", label: "fail" },
      ],
    },
  ]);
  await project.rubric("label", "s", "shared", "fail");
  expect((await project.json("set", "s")).disagreements).toEqual([]);
});

test("a set's summary gives its balance, sources, duplicates and needs", async ({ project }) => {
  project.writeRubric("s", { target: { falseRejections: 0.2 } });
  project.writeSet("s", [
    ...mixedCases(4),
    { code: 'assert_text   "page 0"', label: "fail", source: "rule", split: "holdout" },
  ]);
  expect(await project.json("set", "s")).toMatchObject({
    balance: { all: { good: 2, bad: 3 }, holdout: { cases: 1 } },
    sources: [
      { source: "file", good: 2, bad: 2 },
      { source: "rule", good: 0, bad: 1 },
    ],
    duplicates: [{ cases: [{ id: "c0" }, { id: "c4" }], conflicting: true, acrossSplits: true }],
    needs: [{ rubric: "s", needed: 14, missing: { tune: 12, holdout: 14 } }],
  });
});

test("mutants are reported apart, and stand in only until a real case is bad", async ({ project, judge }) => {
  judge.score = ({ code }) => Number(code);
  const mutant = (code) => ({
    code,
    label: "fail",
    source: "rule",
    origin: { kind: "mutant", synthetic: true },
  });
  project.writeRubric("s");
  project.writeSet("s", [{ code: "0.9", label: "pass" }, mutant("0.1"), mutant("0.95"), { code: "0.7" }]);
  await project.rubric("run", "s");
  expect(await project.json("report", "s")).toMatchObject({
    winner: "first",
    variants: [
      { good: 1, bad: 0, misses: 0, auc: null, threshold: 0.5, mutants: { cases: 2, misses: 1, auc: 0.5 } },
    ],
  });
  await project.rubric("label", "s", "c3", "fail");
  expect(await project.json("publish", "s", "--variant", "first")).toMatchObject({
    threshold: 0.8,
    evidence: { tune: { auc: 1, misses: { count: 0, of: 1 }, mutantMisses: { count: 1, of: 2 } } },
  });
});
