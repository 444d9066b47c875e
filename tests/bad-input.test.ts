import { symlinkSync } from "node:fs";
import { expect } from "vitest";
import { newProject, test } from "./support/fixtures";
import { mixedCases } from "./support/project";

const RUBRIC = "rubrics/ui/rubric.yaml";
const VALID = "subject: test\nrepair: Fix it.\nvariants:\n  - id: a\n    statement: It is so.\n";

test.for([
  [
    RUBRIC,
    `${VALID}    truewhen: [x]\n`,
    `${RUBRIC}:6: variants[0] has an unknown key "truewhen". Did you mean "trueWhen"?`,
  ],
  [
    RUBRIC,
    VALID.replace("test", "spec"),
    `${RUBRIC}:1: subject must be one of: file, test, comment, function,`,
  ],
  [RUBRIC, `${VALID}    threshold: 1.5\n`, `${RUBRIC}:6: variants[0].threshold must be at most 1.`],
  [RUBRIC, `${VALID}  - id: a\n    statement: Again.\n`, `${RUBRIC}:6: variants[1].id repeats "a"`],
  [RUBRIC, VALID.replace("repair: Fix it.\n", ""), "repair is missing"],
  [RUBRIC, VALID.replace("It is so.", "It: is: so"), `${RUBRIC}:5: this is not valid YAML`],
  [RUBRIC, `${VALID}<<<<<<< HEAD\n`, `${RUBRIC}:6: this is a git conflict marker`],
  [RUBRIC, `format: 3\nnovelty: 1\n${VALID}`, `${RUBRIC}:1: this is format 3`],
  [
    "rubrics/judges.yaml",
    "judges:\n  a: { kind: llm }\n",
    "rubrics/judges.yaml:2: judges.a.kind must be one of: system-one, logprobs, local.",
  ],
  ["rubrics/judges.yaml", "default: locl\n", 'Did you mean "local"?'],
  [
    "labeled-sets/ui/labels.jsonl",
    '\n{"case":"c0","label":"ok"}\n',
    "labels.jsonl:2: label must be one of: pass, fail.",
  ],
  [
    "labeled-sets/ui/cases.jsonl",
    '{"id":"x","state":{"code":"a"}}\n{"id":"x","state":{"code":"b"}}\n',
    'cases.jsonl:2: id "x"',
  ],
])("a fault in %s is named with its line and its fix (%#)", async ([file, content, message], { project }) => {
  project.writeSet("ui", mixedCases(2));
  project.write({ [RUBRIC]: VALID, [file]: content });
  const { code, stderr } = await project.rubric("report", "ui");
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([code, project.read(file)]).toEqual([2, content]);
});

test.for([
  [["frobnicate"]],
  [["run"]],
  [["run", "ui", "--repeats", "0"]],
  [["run", "../ui"]],
  [["check", "--repo", "nowhere"]],
  [["init", "--template", "x"]],
])("bad usage %j exits with 2 and one JSON document", async ([args], { project }) => {
  expect(await project.json(...args)).toMatchObject({ code: 2, error: { message: expect.any(String) } });
});

test("a link cannot lead a write outside the repository", async ({ project }) => {
  const elsewhere = newProject();
  symlinkSync(elsewhere.root, project.path("labeled-sets"));
  project.write({ "a.csv": "code\nx\n" });
  expect((await project.rubric("import", "file", "a.csv", "--set", "s")).stderr).toContain(
    "a link leads outside",
  );
  expect(elsewhere.has("s")).toBe(false);
});

test("a SQLite binding that cannot load is one line with the fix, and check does not need it", async ({
  project,
}) => {
  project.write({ [RUBRIC]: VALID });
  project.env = { NODE_OPTIONS: "--no-addons" };
  const { code, stderr } = await project.rubric("report", "ui");
  expect(code).toBe(3);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining("npm rebuild better-sqlite3")]);
  expect((await project.rubric("check")).code).toBe(0);
});
