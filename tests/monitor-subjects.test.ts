import { expect } from "vitest";
import { readRejections } from "@/lib/monitor/verdicts/rejections";
import { test } from "./support/fixtures";
import { liveWith } from "./support/subjects";

const block = (name, body) =>
  `function ${name}() {\n  try {\n    save();\n  } catch {\n    ${body};\n  }\n}\n`;
const file = (a, b) => ({ "a.ts": block("a", a) + block("b", b) });
const IN_A_FILE = [{ subject: "function" }, { subject: "node", select: "catch" }, { subject: "hunk" }];

const preCommit = (project) => project.rubric("check", "--hook", "pre-commit");

function commitMsg(project, message) {
  project.write({ ".git/MESSAGE": message });
  return project.rubric("check", "--hook", "commit-msg", ".git/MESSAGE");
}

/** In the order in which they were first rejected. */
async function outcomes(project) {
  const rejections = await readRejections(project.root, "r");
  return rejections.sort((a, b) => a.line - b.line || a.at.localeCompare(b.at)).map(({ outcome }) => outcome);
}

async function rejectBoth(fixtures, fields) {
  await liveWith(fixtures, fields);
  fixtures.project.commit("Add", file("oldA()", "oldB()"));
  fixtures.project.stage(file("first()", "second()"));
  expect((await preCommit(fixtures.project)).code).toBe(1);
}

test.for(IN_A_FILE)(
  "under %j one is fixed and its neighbour committed anyway",
  async (fields, { project, judge }) => {
    await rejectBoth({ project, judge }, fields);
    expect(await outcomes(project)).toEqual(["open", "open"]);
    project.stage(file("assert_text()", "second()"));
    await preCommit(project);
    expect(await outcomes(project)).toEqual(["fixed", "open"]);
    project.commit("Force");
    expect(await outcomes(project)).toEqual(["fixed", "committed"]);
  },
);

test.for(IN_A_FILE)(
  "under %j a repair does not count for a neighbour that is still wrong",
  async (fields, { project, judge }) => {
    await rejectBoth({ project, judge }, fields);
    project.stage(file(`${"log();\n    ".repeat(7)}assert_text()`, "third()"));
    await preCommit(project);
    project.commit("Force");
    expect(await outcomes(project)).toEqual(["fixed", "abandoned", "committed"]);
  },
);

test("a hunk that was left out stays open, and one that went in with an edit beside it is not fixed", async ({
  project,
  judge,
}) => {
  await rejectBoth({ project, judge }, { subject: "hunk" });
  project.commit("Force one", { "a.ts": file("first()", "oldB()")["a.ts"].replace("save", "saveAll") });
  project.write({ "a.ts": project.read("a.ts").replace("oldB", "second") });
  expect(await outcomes(project)).toEqual(["unknown", "open"]);
});

test("a message is fixed by rewording it, and committed anyway only by a later commit", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "message" });
  project.commit("wip", { a: "0" });
  project.stage({ a: "1" });
  await commitMsg(project, "wip");
  expect(await readRejections(project.root, "r")).toMatchObject([
    { outcome: "open", place: "a commit message" },
  ]);
  await commitMsg(project, "Explain assert_text");
  project.commit("Explain assert_text");
  project.stage({ a: "2" });
  await commitMsg(project, "stuff");
  project.commit("stuff");
  expect(await outcomes(project)).toEqual(["fixed", "committed"]);
});

test.for([...IN_A_FILE, { subject: "message" }])(
  "under %j a verdict is disputed, kept, audited and verified",
  async (fields, { project, judge }) => {
    await liveWith({ project, judge }, fields);
    project.git("branch", "base");
    project.commit("Explain assert_text", { "good.ts": block("a", "assert_text()") });
    project.commit("wip", { "bad.ts": block("b", "second()") });
    await project.rubric("check", "--base", "base");
    const disputed = await project.json("dispute", "--why", "It is fine");
    expect(disputed).toMatchObject({ code: 0, label: "pass" });
    const { verdicts } = await project.json("verdicts");
    const kept = await project.json("keep", verdicts.find(({ verdict }) => verdict === "pass").id, "pass");
    const groups = fields.subject === "message" ? [disputed.case, kept.case] : ["bad.ts", "good.ts"];
    expect(
      project
        .lines("labeled-sets/r/cases.jsonl")
        .slice(-2)
        .map(({ group }) => group),
    ).toEqual(groups);
    expect(await project.json("audit", "draw", "r")).toMatchObject({ code: 0, population: 1 });
    expect((await project.json("verify")).code).toBe(0);
    judge.score = () => 0.1;
    expect((await project.json("verify")).code).toBe(1);
  },
);

test("no command lets a file's name forge a line", async ({ project, judge }) => {
  await liveWith({ project, judge }, { subject: "function" });
  project.commit("Add", { "a\nFORGED.ts": block("a", "old()") });
  project.stage({
    "a\nFORGED.ts": block("a", "first()") + block("b", "second()"),
    "b\nFORGED.ts": block("c", "assert_text()"),
  });
  for (const command of [
    "check",
    "verdicts",
    "rejections",
    "dispute --why Fine",
    "dispute a\nFORGED.ts:1 --why Fine",
    "disputes",
    "audit draw r;audit next r",
    "import specs --rubric r --dry-run",
  ]) {
    let text = "";
    for (const words of command.split(";")) text += (await project.rubric(...words.split(" "))).text;
    expect(text, command).toContain("FORGED");
    expect(text, command).not.toMatch(/^FORGED/m);
  }
});
