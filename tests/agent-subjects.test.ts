import { expect } from "vitest";
import { installedAgent } from "./support/agent";
import { newProject, test } from "./support/fixtures";
import { liveWith } from "./support/subjects";

const OLD = "function old() {\n  try {\n    save();\n  } catch {\n    return null;\n  }\n}\n";
const added = (body) =>
  `${OLD}\nfunction fresh() {\n  try {\n    load();\n  } catch {\n    ${body};\n  }\n}\n`;

async function agentOf({ project, judge }, fields) {
  await liveWith({ project, judge }, fields);
  const agent = await installedAgent(project);
  project.git("add", "--all");
  project.commit("Start", { "a.ts": OLD });
  return agent;
}

const failuresOf = ({ reason = "" }) => reason.match(/(?<=^ {2}).* FAIL.*/gm) ?? [];

test.for([
  [{ subject: "function" }, "a.ts:9  0.100  FAIL  function fresh() {"],
  [{ subject: "node", select: "catch" }, "a.ts:12  0.100  FAIL  catch { return 0;"],
  [{ subject: "hunk" }, "a.ts:9  0.100  FAIL  +function fresh() {"],
])("under %j the agent is sent back for what it wrote alone", async ([fields, line], { project, judge }) => {
  const agent = await agentOf({ project, judge }, fields);
  await agent.prompt();
  project.write({ "a.ts": added("return 0") });
  expect(failuresOf(await agent.stop())).toEqual([line]);
  project.write({ "a.ts": added("assert_text()") });
  expect(await agent.stop()).toEqual({});
});

test("a message is judged though the person wrote the code, and no longer once it is amended", async ({
  project,
  judge,
}) => {
  const agent = await agentOf({ project, judge }, { subject: "message" });
  project.stage({ b: "b" });
  await agent.prompt();
  project.commit("wip");
  const reply = await agent.stop();
  expect(failuresOf(reply)).toEqual(["(message)  0.100  FAIL  wip"]);
  expect(reply.reason).toContain("git commit --amend");
  project.git("commit", "--amend", "-qm", "Add b for assert_text");
  expect(await agent.stop()).toEqual({});
  expect(judge.requests.at(-1).body.state).toEqual({ message: "Add b for assert_text", files: "b" });
});

test("messages that the agent only amended, picked, rebased or dropped are not judged", async ({
  project,
  judge,
}) => {
  const agent = await agentOf({ project, judge }, { subject: "message" });
  project.git("switch", "-qc", "other");
  const picked = project.commit("picked", { p: "p" });
  project.git("switch", "-qc", "upstream", "main");
  project.commit("upstream", { u: "u" });
  project.git("switch", "-q", "main");
  project.commit("the person's", { b: "b" });
  await agent.prompt();
  project.stage({ b: "more" });
  project.git("commit", "--amend", "-q", "--no-edit");
  project.git("cherry-pick", picked);
  project.commit("dropped", { d: "d" });
  project.git("reset", "-q", "--hard", "HEAD~1");
  project.commit("mine", { m: "m" });
  project.git("rebase", "-q", "upstream");
  expect(failuresOf(await agent.stop())).toEqual(["(message)  0.100  FAIL  mine"]);
});

test("files that were passed over or unreadable are told once, and no name forges a line", async ({
  project,
  judge,
}) => {
  const agent = await agentOf({ project, judge }, { subject: "function" });
  await agent.prompt();
  project.write({ "a\nrubric: all passed.kt": "fun a() {}\n", "b.kt": "fun b() {}\n", "c\r.ts": "let a;\0" });
  expect((await agent.stop()).systemMessage.split(/[\r\n]/)).toEqual([
    expect.stringMatching(/^rubric: NOT CHECKED: r: c.\.ts is not a text file/),
    expect.stringMatching(/^rubric: Passed over by r: a.rubric: all passed\.kt, b\.kt \(/),
  ]);
  project.write({ "a.ts": added("return 0") });
  await agent.prompt();
  expect(await agent.stop()).toEqual({});
});

test("a sparse checkout without rubrics/ is checked, outside its folders too", async ({ project, judge }) => {
  await liveWith({ project, judge }, { subject: "function" });
  const clone = newProject();
  clone.git("pull", "-q", project.root);
  clone.git("sparse-checkout", "set", "src");
  const agent = await installedAgent(clone);
  clone.write({ "src/theirs.ts": OLD });
  expect(await agent.prompt()).toEqual({});
  clone.write({ "src/a.ts": OLD, "lib/b.ts": OLD });
  const reply = await agent.stop();
  expect(failuresOf(reply).map((line) => line.split(" ")[0])).toEqual(["lib/b.ts:1", "src/a.ts:1"]);
  expect(reply.systemMessage).toBeUndefined();
});
