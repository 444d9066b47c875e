import { beforeEach, expect } from "vitest";
import { test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const GOOD_FILE = testFile(goodTest("shows"), goodTest("lists"));
const THIN_FILE = testFile(thinTest("goes"), thinTest("comes"));
const SPECS = ["import", "specs", "--set", "ui", "--glob", "test/**"];
const ACCEPTED = { code: 0, stderr: expect.not.stringContaining("warning") };
const REFUSED = {
  code: 2,
  stderr: expect.stringMatching(/judges tests.*another subject.*Nothing was added/),
};

function importRows(project, rows) {
  project.write({ "rows.json": JSON.stringify(rows.map((row) => ({ ...row, label: "pass" }))) });
  return project.rubric("import", "file", "rows.json", "--set", "ui");
}

beforeEach(({ project }) => {
  project.commit("Start", { "test/a_test.rb": testFile(goodTest("shows")), "test/b_test.rb": THIN_FILE });
  project.writeRubric("ui");
});

test.for([
  ["whole files", (project) => project.rubric(...SPECS, "--subject", "file")],
  ["a sheet of whole files", (project) => importRows(project, [{ code: GOOD_FILE }, { code: THIN_FILE }])],
  ["a sheet of diffs", (project) => importRows(project, [{ diff: "+a" }])],
])("a rubric of tests refuses %s, and nothing is written", async ([, run], { project }) => {
  expect(await run(project)).toMatchObject(REFUSED);
  expect(project.has("labeled-sets/ui/cases.jsonl")).toBe(false);
});

test("tests and fragments go in, and one odd row among them is only a warning", async ({ project }) => {
  expect(await project.rubric(...SPECS)).toMatchObject(ACCEPTED);
  const rows = [{ code: `# Why\n${goodTest("a")}` }, { code: "visit root_path\nassert_text 'Hi'" }];
  expect(await importRows(project, rows)).toMatchObject(ACCEPTED);
  expect(await importRows(project, [...rows, { code: GOOD_FILE }])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("another subject"),
  });
});

test.for([
  ["file", "test"],
  ["test", "file"],
])("a set of %ss does not back a version about %ss", async ([held, subject], { project, judge: _judge }) => {
  project.writeRubric("ui", { subject: held });
  await project.rubric(...SPECS);
  await project.rubric("run", "ui");
  project.writeRubric("ui", { subject });
  const publish = () => project.json("publish", "ui", "--variant", "first");
  expect(await publish()).toMatchObject({
    code: 1,
    objections: [expect.stringContaining('the set "ui" holds cases of another subject')],
  });
  expect(project.has("rubrics/ui/versions/v1.json")).toBe(false);
  project.writeRubric("ui", { subject: held });
  expect(await publish()).toMatchObject({ code: 0, version: 1 });
});
