import { expect } from "vitest";
import { openPr, runOnRunner } from "./support/action-runner";
import { installedAgent } from "./support/agent";
import { goLive, test } from "./support/fixtures";
import { gitCommit } from "./support/hooks";
import { testFile, thinTest } from "./support/project";

const FILE = "test/cart_test.rb";
const WAIVERS = "rubrics/ui/waivers.jsonl";
const WHY = "It is a *redirect* test.";
const thin = (name) => ({ [FILE]: testFile(thinTest(name)) });

async function enforce({ project, judge }, { waivers = true, ...fields } = {}) {
  await goLive({ project, judge }, "ui", fields);
  if (waivers) await project.rubric("release", "ui", "--waivers", "allow");
  project.git("add", "-A");
  project.commit("Publish");
}

test("a waiver lets one exact subject through, only with its line committed, and arrives as a dispute", async ({
  project,
  judge,
}) => {
  await enforce({ project, judge });
  await project.rubric("install", "git");
  project.stage(thin("goes"));
  expect(await gitCommit(project, "Test")).toMatchObject({
    code: 1,
    text: expect.stringContaining("rubric waive --why"),
  });
  expect(await project.json("waive")).toMatchObject({ code: 2 });
  expect(await project.json("waive", "--why", WHY)).toMatchObject({
    code: 0,
    waived: [{ rubric: "ui", version: 1, by: "Test User" }],
  });

  project.git("restore", "--staged", WAIVERS);
  expect((await gitCommit(project, "Test")).code).toBe(1);
  await project.rubric("waive", "--why", WHY);
  expect(project.lines(WAIVERS)).toHaveLength(1);
  project.stage(thin("leaves"));
  expect((await gitCommit(project, "Test")).code).toBe(1);
  project.stage(thin("goes"));
  expect(await gitCommit(project, "Test")).toMatchObject({
    code: 0,
    text: expect.stringContaining(`Waived by Test User: ${WHY}`),
  });
  expect(project.git("status", "--porcelain")).toBe("");

  expect((await project.json("disputes")).disputes).toMatchObject([
    { why: WHY, waived: true, stage: "recorded" },
  ]);
  expect((await project.json("scoreboard", "ui")).scoreboards).toMatchObject([{ waivers: 1 }]);
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.6");
  expect((await project.rubric("check", FILE)).code).toBe(1);
});

test("waivers are off until they are allowed, leave no key behind, and cover no gate", async ({
  project,
  judge,
}) => {
  await enforce(
    { project, judge },
    { waivers: false, gates: [{ kind: "paths", forbid: ["test/secret/**"] }] },
  );
  project.stage({ ...thin("goes"), "test/secret/a.txt": "x" });
  await project.rubric("check");
  expect((await project.json("waive", "--why", WHY)).error.message).toContain("--waivers allow");
  expect(project.has(WAIVERS)).toBe(false);

  expect((await project.json("release", "ui", "--waivers", "allow")).warnings).toEqual([
    expect.stringContaining("older rubric-workbench"),
  ]);
  expect(await project.json("waive", "--why", WHY)).toMatchObject({
    waived: [{}],
    left: [expect.stringContaining("gate of ui cannot be waived")],
  });
  expect(await project.json("check")).toMatchObject({
    code: 1,
    results: [{ verdict: "fail" }, { verdict: "advisory" }],
  });
  await project.rubric("release", "ui", "--waivers", "off");
  expect(project.read("rubrics/ui/release.yaml")).not.toContain("waivers");
  expect((await project.json("check")).results[1].verdict).toBe("fail");
});

test.for([true, false])(
  "the Action takes the lines from the branch, and the right to waive from the base (allowed: %s)",
  async (isAllowed, { project, judge }) => {
    await enforce({ project, judge }, { waivers: isAllowed });
    const pr = openPr(project, thin("goes"));
    project.git("switch", "-q", "topic");
    await project.rubric("release", "ui", "--waivers", "allow");
    await project.rubric("check", FILE);
    await project.rubric("waive", "--why", WHY);
    project.git("add", "-A");
    pr.head.sha = project.commit("Waive it");
    const { code, summary, commands, outputs } = await runOnRunner(project, pr);
    expect([code, outputs.verdict, outputs.eligible]).toEqual(
      isAllowed ? [0, "advisory", "false"] : [1, "fail", "false"],
    );
    expect(summary.includes(`\`Waived by Test User: ${WHY}\``)).toBe(isAllowed);
    expect(commands.some((line) => line.startsWith("::warning") && line.includes("WAIVED"))).toBe(isAllowed);
  },
);

test("an agent's hook ignores a waiver from its own session, and honours one from before", async ({
  project,
  judge,
}) => {
  await enforce({ project, judge });
  const agent = await installedAgent(project);
  await agent.prompt();
  project.write(thin("goes"));
  expect(await agent.stop()).toMatchObject({ decision: "block" });
  await project.rubric("waive", "--why", WHY);
  expect(await agent.stop()).toMatchObject({ decision: "block" });
  await agent.prompt({ prompt: "Go on" });
  expect(await agent.stop()).toMatchObject({ decision: "block" });

  project.write({ [FILE]: "" });
  await agent.prompt({ session_id: "two" });
  project.write(thin("goes"));
  expect(await agent.stop({ session_id: "two" })).toEqual({
    systemMessage: expect.stringContaining("WAIVED"),
  });
});

test.for(["--overrule", "--withdraw"])(
  "one of two rejections is waived by its place, until %s ends that",
  async (action, { project, judge }) => {
    await enforce({ project, judge });
    project.stage({ [FILE]: testFile(thinTest("goes"), thinTest("leaves")) });
    const verdicts = async () => (await project.json("check")).results.map(({ verdict }) => verdict);
    const [, second] = (await project.json("check")).results;
    const place = `${FILE}:${second.line}`;
    expect((await project.json("waive", `${FILE}:999`, "--why", WHY)).error.message).toContain(place);
    const { waived } = await project.json("waive", place, "--why", WHY);
    expect(waived).toMatchObject([{ place, headline: expect.stringContaining("leaves") }]);
    expect(await verdicts()).toEqual(["fail", "advisory"]);

    expect((await project.rubric("disputes", action, waived[0].case.slice(0, 5))).code).toBe(0);
    project.git("add", "-A");
    expect(await verdicts()).toEqual(["fail", "fail"]);
    expect((await project.json("scoreboard", "ui")).scoreboards).toMatchObject([{ waivers: 1 }]);
  },
);

test("a waiver follows a person's last word on its case, whichever way they say it", async ({
  project,
  judge,
}) => {
  await enforce({ project, judge });
  project.stage(thin("goes"));
  await project.rubric("check");
  const [{ case: id }] = (await project.json("waive", "--why", WHY)).waived;
  for (const [command, stands, code = 0] of [
    [["disputes", "--overrule", id], false],
    [["undo", "ui"], true],
    [["undo", "ui", "--redo"], false],
    [["undo", "ui"], true],
    [["label", "ui", id, "fail"], false],
    [["waive", "--why", "Again."], false, 2],
    [["disputes", "--withdraw", id], false],
    [["waive", "--why", "Again."], false, 2],
    [["dispute", FILE, "--why", "Again."], false],
    [["disputes", "--confirm", id], true],
    [["label", "ui", id, "fail", "--model", "some-model"], true],
    [["release", "ui", "--waivers", "off"], false],
  ]) {
    expect((await project.rubric(...command)).code).toBe(code);
    const [{ waiverStands = false } = {}] = (await project.json("disputes")).disputes;
    const [{ verdict }] = (await project.json("check", FILE)).results;
    expect([command, waiverStands, verdict]).toEqual([command, stands, stands ? "advisory" : "fail"]);
  }
  expect((await project.json("scoreboard", "ui")).scoreboards).toMatchObject([{ waivers: 1 }]);
});
