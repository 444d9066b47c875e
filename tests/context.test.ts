import { expect } from "vitest";
import { newProject, test } from "./support/fixtures";

const HELPERS = 'def have_section(name)\n  assert_text name\nend\n\ndef go_home\n  visit "/"\nend\n';
const spec = (title, body) => `it "${title}" do\n  ${body}\nend\n`;
const SECTION = (title) => spec(title, 'expect(page).to have_section("Staff")');
const statement = "The test asserts visible text.";
const statesOf = (judge) => judge.requests.map(({ body }) => body.state);
const contextLines = (project) => project.lines("labeled-sets/r/context.jsonl");

/** Two tests that are good only through a helper, and two that are bad, raced with and without context. */
async function race({ project }, context = ["definitions"], fields = {}) {
  project.commit("Add helpers", { "spec/support/helpers.rb": HELPERS });
  project.commit("Add specs", {
    "spec/a_spec.rb": SECTION("a") + SECTION("b"),
    "spec/b_spec.rb": spec("c", "go_home") + spec("d", 'visit "/d"'),
  });
  const variants = [
    { id: "plain", statement },
    { id: "first", statement, context },
  ];
  project.writeRubric("r", { applies: { include: ["spec/*_spec.rb"] }, variants, ...fields });
  await project.rubric("import", "specs", "--set", "r", "--glob", "spec/*_spec.rb", "--no-presume-good");
  const cases = project.lines("labeled-sets/r/cases.jsonl");
  const at = "2026-01-05T10:00:00Z";
  const labels = cases.map(({ id, state }) => ({
    case: id,
    label: /Staff/.test(state.code) ? "pass" : "fail",
    source: "person",
    at,
  }));
  project.write({
    "labeled-sets/r/cases.jsonl": cases
      .map((each) => `${JSON.stringify({ ...each, split: "tune" })}\n`)
      .join(""),
    "labeled-sets/r/labels.jsonl": labels.map((each) => `${JSON.stringify(each)}\n`).join(""),
  });
}

const aucsOf = async (project) =>
  Object.fromEntries((await project.json("report", "r")).variants.map(({ id, auc }) => [id, auc]));
const publish = (project) => project.json("publish", "r", "--variant", "first", "--threshold", "0.5");

test("a wording that reads the helpers' definitions beats one that does not, from the cases' own commit", async ({
  project,
  judge,
}) => {
  await race({ project });
  project.commit("Weaken the helper", { "spec/support/helpers.rb": HELPERS.replace("assert_text", "p") });
  await project.rubric("report", "r");
  expect(contextLines(project)).toEqual([]);
  await project.rubric("run", "r");
  expect(await aucsOf(project)).toEqual({ plain: 0.5, first: 1 });
  expect(
    statesOf(judge)
      .flatMap(({ definitions }) => definitions ?? [])
      .sort(),
  ).toEqual([
    "",
    'spec/support/helpers.rb:\ndef go_home\n  visit "/"\nend',
    ...Array(2).fill("spec/support/helpers.rb:\ndef have_section(name)\n  assert_text name\nend"),
  ]);
  expect(contextLines(project).map(({ kind, text }) => `${kind} ${text !== undefined}`)).toEqual(
    [true, false, true, true].map((holdsText) => `definitions ${holdsText}`),
  );
});

test("a shallow clone gets the same scores, and verifies the version", async ({ project, judge }) => {
  await race({ project });
  await project.rubric("run", "r");
  expect(await publish(project)).toMatchObject({ code: 0 });
  const asked = statesOf(judge)
    .map((state) => JSON.stringify(state))
    .sort();
  project.git("add", "-A");
  project.commit("Publish", { "spec/support/helpers.rb": "" });
  const clone = newProject();
  clone.git("pull", "-q", "--depth", "1", `file://${project.root}`);
  judge.requests.length = 0;
  await clone.rubric("run", "r");
  expect(
    statesOf(judge)
      .map((state) => JSON.stringify(state))
      .sort(),
  ).toEqual(asked);
  expect((await clone.rubric("verify")).code).toBe(0);
});

test("the hook builds the same context from the index, and a dispute keeps it", async ({
  project,
  judge,
}) => {
  await race({ project }, ["file", "definitions", "diff"]);
  await project.rubric("run", "r");
  await publish(project);
  expect(JSON.parse(project.read("rubrics/r/versions/v1.json")).format).toBe(2);
  const calibrated = statesOf(judge).find(({ code, file }) => file && code.includes('"c"'));

  // The very commit that wrote the cases, once more.
  project.git("reset", "-q", "--soft", "HEAD~1");
  project.write({ "spec/support/helpers.rb": "def go_home = assert_text\n", "spec/b_spec.rb": "" });
  judge.requests.length = 0;
  const { results } = await project.json("check");
  expect(statesOf(judge)).toContainEqual(calibrated);
  expect(results.map(({ verdict }) => verdict)).toEqual(["pass", "pass", "fail", "fail"]);
  expect(results[0]).not.toHaveProperty("context");

  project.git("commit", "-qm", "Add specs");
  project.stage({ "spec/c_spec.rb": `def wander = 1\n${spec("e", "wander")}` });
  await project.rubric("check");
  project.git("rm", "-qf", "spec/c_spec.rb");
  expect((await project.rubric("dispute", "--why", "It wanders")).code).toBe(0);
  expect(contextLines(project).map(({ text }) => text)).toContain("spec/c_spec.rb:\ndef wander = 1");
});

test("a case whose source is gone is counted apart, and does not refuse publishing", async ({
  project,
  judge: _judge,
}) => {
  await race({ project });
  project.write({ "rows.jsonl": '{"code":"assert_text 1","label":"pass","split":"tune"}\n' });
  await project.rubric("import", "file", "rows.jsonl", "--set", "r");
  const warning = expect.stringContaining('"first" has no score for 1 case whose context cannot be read');
  expect(await project.json("run", "r")).toMatchObject({
    code: 0,
    scored: 9,
    errors: 0,
    warnings: [warning],
  });
  const { code, evidence } = await publish(project);
  expect([code, evidence.tune.unscored]).toEqual([0, 1]);
  expect(evidence.warnings).toContainEqual(warning);
});

test("a mutant's file holds the mutant, and no secret is kept", async ({ project, judge }) => {
  const token = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");
  project.commit("Add", {
    "a_spec.rb": `KEY = "${token}"\ndescribe A do\n  it "a" do\n    visit "/"\n    assert_text "Hi"\n  end\nend\n`,
  });
  project.writeRubric("r", { variants: [{ id: "first", statement, context: ["file"] }] });
  await project.rubric("import", "specs", "--set", "r", "--glob", "*_spec.rb", "--mutants");
  await project.rubric("run", "r");
  const mutant = statesOf(judge).find(({ code }) => !code.includes("assert_text"));
  expect(mutant.file).toMatch(/^KEY = .*\ndescribe A do\n {2}it "a" do\n {4}visit "\/"\n {2}end\nend\n$/);
  expect(project.read("labeled-sets/r/context.jsonl") + JSON.stringify(statesOf(judge))).not.toContain(token);
});

test("try reads the function around a catch block, and the diff of a hunk or a message", async ({
  project,
  judge,
}) => {
  const save = "function save() {\n  try { write(); } catch { report(); }\n}";
  project.commit("Start", { "b.js": "export const report = () => 1;\n" });
  project.commit("Save", { "a.ts": `const a = 1;\n${save}\n` });
  const tried = async (fields, context, name) => {
    project.writeRubric("r", { ...fields, variants: [{ id: "first", statement, context }] });
    await project.rubric("try", "r", name);
    return statesOf(judge).at(-1);
  };
  expect(
    await tried({ subject: "node", select: "catch" }, ["function", "definitions"], "a.ts"),
  ).toMatchObject({
    function: save,
    definitions: "b.js:\nexport const report = () => 1;",
  });
  const patch = expect.stringMatching(/^diff --git a\/a.ts/);
  expect(await tried({ subject: "hunk" }, ["diff"], "HEAD")).toMatchObject({
    diff: expect.stringMatching(/^@@/),
    change: patch,
  });
  expect(await tried({ subject: "message" }, ["diff"], "HEAD")).toMatchObject({
    message: "Save",
    diff: patch,
  });
  project.writeRubric("r", { subject: "message", variants: [{ id: "first", statement, context: ["file"] }] });
  expect((await project.rubric("run", "r")).stderr).toContain(
    'cannot be "file" for the subject message. Choose from diff.',
  );
});

test("cases that when keeps from the judge are in no figure, and bad ones are named", async ({
  project,
  judge,
}) => {
  await race({ project });
  project.writeRubric("r", { applies: { when: "Staff|go_home" } });
  const { warnings } = await project.json("run", "r");
  expect(judge.requests).toHaveLength(3);
  expect(warnings).toEqual([
    expect.stringMatching(/leaves out 1 case\. A check would miss the 1 labelled bad/),
  ]);
});
