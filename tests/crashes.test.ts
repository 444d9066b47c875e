import { readdirSync, utimesSync } from "node:fs";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { readHoldoutOpenings } from "@/lib/rubrics/events";
import { listVersionNumbers, readLiveVersion, readVersion } from "@/lib/rubrics/versions";
import { test } from "./support/fixtures";
import { frozenProject, preload } from "./support/frozen-workspace";
import { COMMAND, mixedCases, start } from "./support/project";
import { writtenFiles } from "./support/written-files";

const ROWS = `code,label\n${Array.from({ length: 300 }, (_, row) => `assert_row ${row} ${"x".repeat(200)},fail\n`).join("")}`;

const WORK = {
  import: ["import", "file", "rows.csv", "--set", "ui"],
  label: ["label", "ui", "5200864c", "6b7e2bb5", "fail", "--note", "Too thin"],
  publish: ["publish", "ui", "--variant", "first", "--threshold", "0.5", "--reason", "Again"],
  record: ["run", "ui", "--record"],
};

/** What a finished command has left, less its times. */
const outcomeOf = ({ root }) => ({
  rows: readLabelledCases(root, ["ui"]).map(({ row }) => row),
  live: readLiveVersion(root, "ui").version.variant,
});

async function rehearse(args) {
  const { project } = await frozenProject();
  project.commit("Add rows", { "rows.csv": ROWS });
  await project.rubric("run", "ui");
  const NODE_OPTIONS = `${project.env.NODE_OPTIONS} ${preload("disk-fault.cjs")}`;
  const env = { ...project.env, NODE_OPTIONS };
  const attempt = (fault) =>
    start(process.execPath, [COMMAND, ...args], { cwd: project.root, env: { ...env, ...fault } });
  const before = writtenFiles(project);
  const calls = Number(/disk calls: (\d+)/.exec((await attempt({})).stderr)[1]);
  const [after, outcome] = [writtenFiles(project), outcomeOf(project)];
  const countLines = (text = "") => text.split("\n").length;

  return {
    project,
    calls,
    attempt(fault) {
      project.git("checkout", "-q", "--", ".");
      project.git("clean", "-qfd");
      return attempt(fault);
    },
    /** Each file is the old one or a whole new one, git sees no other, and all of them can be read. */
    expectNoHarm() {
      const now = writtenFiles(project);
      expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(before)));
      for (const [name, text] of Object.entries(now)) {
        expect(after).toHaveProperty([name]);
        if (text === before[name] || text === after[name]) continue;
        expect(text.slice(0, before[name]?.length ?? 0), name).toBe(before[name] ?? "");
        if (!name.endsWith("events.jsonl")) expect(countLines(text), name).toBe(countLines(after[name]));
      }
      outcomeOf(project);
      readHoldoutOpenings(project.root, "ui");
      for (const number of listVersionNumbers(project.root, "ui")) readVersion(project.root, "ui", number);
    },
    async expectToFinish() {
      expect((await project.rubric(...args)).code).toBe(0);
      expect(outcomeOf(project)).toEqual(outcome);
    },
  };
}

const seededPoints = (calls, count) =>
  fc
    .sample(fc.shuffledSubarray([...Array(calls).keys()], { minLength: Math.min(count, calls) }), {
      seed: 8,
      numRuns: 1,
    })[0]
    .slice(0, count)
    .map((index) => String(index + 1));

describe.skipIf(process.platform === "win32").for(Object.keys(WORK))("%s", (name) => {
  test("a kill, a full disk or a read-only one in the middle of writing loses nothing", async () => {
    const { calls, attempt, expectNoHarm, expectToFinish } = await rehearse(WORK[name]);
    for (const FAULT_AT of seededPoints(calls, Number(process.env.KILLS ?? 4))) {
      const killed = attempt({ FAULT: "kill", FAULT_AT });
      await killed;
      expect(killed.child.signalCode).toBe("SIGKILL");
      expectNoHarm();
      await expectToFinish();
    }
    for (const [FAULT, FAULT_AT, fix] of [
      ["ENOSPC", String(calls - 2), "The disk is full"],
      ["EROFS", "1", "The disk is read-only"],
    ]) {
      expect(await attempt({ FAULT, FAULT_AT })).toMatchObject({
        code: 3,
        stderr: expect.stringContaining(fix),
      });
      expectNoHarm();
    }
  });
});

test.skipIf(process.platform === "win32")(
  "a write that the disk cuts short replaces nothing",
  async ({ project }) => {
    project.writeSet("ui", mixedCases(2000));
    await project.rubric("label", "ui", "c0", "fail");
    const before = writtenFiles(project);
    const limited = [
      "-c",
      'ulimit -f 64; exec "$@"',
      "sh",
      process.execPath,
      COMMAND,
      "label",
      "ui",
      "c1",
      "pass",
    ];
    const { code, stderr } = await start("sh", limited, { cwd: project.root });
    expect(writtenFiles(project)).toEqual(before);
    expect([code, stderr]).toEqual([3, expect.stringContaining("Free some space")]);
    expect(readdirSync(project.path(".rubric")).sort()).toEqual([".gitignore"]);
  },
);

test("what a killed writer left is cleared once it is old", async ({ project }) => {
  project.writeSet("ui", mixedCases(2));
  project.write({ ".rubric/.unfinished-old": "", ".rubric/.unfinished-new": "", ".rubric/.gitignore": "" });
  utimesSync(project.path(".rubric/.unfinished-old"), 0, 0);
  await project.rubric("label", "ui", "c1", "pass");
  expect(readdirSync(project.path(".rubric")).sort()).toEqual([".gitignore", ".unfinished-new"]);
  expect(project.git("status", "--porcelain")).not.toContain(".rubric");
});

test("a run that is killed again and again keeps its scores, and asks only for the rest", async ({
  project,
  judge,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(120));
  const before = writtenFiles(project);
  const points = fc.sample(fc.noBias(fc.integer({ min: 6, max: 25 })), { seed: 8, numRuns: 4 });
  for (const point of points) {
    const run = project.rubric("run", "ui", "--concurrency", "4");
    const last = judge.requests.length + point;
    judge.intercept = (_request, count) => void (count === last && run.child.kill("SIGKILL"));
    await run;
    expect(run.child.signalCode).toBe("SIGKILL");
  }
  judge.intercept = () => undefined;
  const { code, cached, scored, stderr } = await project.json("run", "ui");
  expect([code, cached + scored]).toEqual([0, 120]);
  expect(stderr).not.toContain("corrupt");
  // A kill costs the requests in flight, and no more.
  expect(cached).toBeGreaterThanOrEqual(points.reduce((sum, point) => sum + point - 4, 0));
  expect(writtenFiles(project)).toEqual(before);
});
