import { expect } from "vitest";
import { installAction } from "@/lib/install/action";
import { test } from "./support/fixtures";
import { appOn } from "./support/routes";
import { liveWith } from "./support/subjects";

const FIRST = expect.stringContaining("first live one in format 2");
const publish = (project) => project.json("publish", "r", "--variant", "first", "--threshold", "0.5");
const evidenceOf = (project) => JSON.parse(project.read("rubrics/r/versions/v1.json")).evidence;

test("the first version that would stop an older hook is announced, each time that it goes live", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "test" });
  const ask = async (query) =>
    (await appOn(project)("GET", "rubrics/[name]/warnings", { name: "r", query })).text;
  expect(await ask({ before: "publish" })).toBe("[]");
  project.writeRubric("r", { applies: { testNames: ["adminTest"] } });
  expect(await ask({ before: "publish" })).toEqual(FIRST);
  expect(await ask({})).toBe("[]");

  const first = await publish(project);
  expect(first.warnings).toContainEqual(FIRST);
  expect(first.evidence.warnings).not.toContainEqual(FIRST);
  expect((await publish(project)).warnings).not.toContainEqual(FIRST);
  expect((await project.json("release", "r", "--version", "1")).warnings).toEqual([]);
  expect((await project.json("release", "r", "--version", "2")).warnings).toEqual([FIRST]);
  expect((await project.rubric("versions", "r", "--diff", "1", "2")).stdout).toMatch(
    /Test names.*adminTest/s,
  );
});

test("publish, release and doctor name an outdated copy of the Action, and no other", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "function" });
  installAction(project.root);
  const checks = async () => (await project.json("doctor")).findings.map(({ check }) => check);
  expect(await checks()).not.toContain("action");
  project.write({ ".github/actions/rubric/index.mjs": "// An earlier release\n" });
  const outdated = expect.stringMatching(/Action .* is out of date.*rubric install action/);
  expect((await publish(project)).warnings).toContainEqual(outdated);
  expect((await project.json("release", "r", "--version", "1")).warnings).toEqual([outdated]);
  expect(await checks()).toContain("action");
});

test.for([
  [{ subject: "node", select: { pattern: "save(((" } }, /select cannot be read as Python/],
  [{ subject: "node", select: "catch" }, /select \("catch"\) picks nothing in the 1 file/],
  [
    { subject: "node", select: "call", applies: { when: "assert_text|nothing" } },
    /matches no node in the 1 file/,
  ],
  [{ subject: "hunk", applies: { when: "^DROP" } }, /matches no hunk in the last \d commits?/],
])("publish and doctor warn that %j would judge nothing", async ([fields, warning], { project, judge }) => {
  project.commit("Add", { "a.py": "save()\n" });
  await liveWith({ project, judge }, fields);
  expect(evidenceOf(project).warnings).toContainEqual(expect.stringMatching(warning));
  expect((await project.json("doctor")).findings).toContainEqual(
    expect.objectContaining({ check: "select", status: "warn", detail: expect.stringMatching(warning) }),
  );
});

test("a selector and a when that find something get no warning", async ({ project, judge }) => {
  project.commit("Add", { "a.py": "save()\n", "b.py": "assert_text()\n" });
  const fields = { subject: "node", select: { pattern: "$F()" }, applies: { when: "assert_text|nothing" } };
  await liveWith({ project, judge }, fields);
  expect(evidenceOf(project).warnings.join()).not.toMatch(/select|applies\.when/);
});
