import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { DAY_MS, WEEK_MS, weekName, weekStart } from "../lib/monitor/scoreboard/weeks";
import { checkLog, weeksAgo } from "./support/check-log";
import { goLive, newProject, newServer, test } from "./support/fixtures";
import { goodTest, mixedCases, testFile, thinTest } from "./support/project";

const LOG = ".rubric/checks.jsonl";
const EVENTS = "rubrics/ui/events.jsonl";
const RELEASE = "rubrics/ui/release.yaml";
const board = async (project, ...flags) => (await project.json("scoreboard", "ui", ...flags)).scoreboards[0];
const kinds = ({ alerts }) => alerts.map(({ kind }) => kind);

test("weeks are ISO weeks in UTC", () => {
  const days = ["2021-01-03T23:59:59Z", "2021-01-04T00:00:00Z", "2024-12-30", "2027-01-01"];
  expect(days.map((day) => weekName(Date.parse(day)))).toEqual([
    "2020-W53",
    "2021-W01",
    "2025-W01",
    "2026-W53",
  ]);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 4e12 }), (time) => {
      const start = weekStart(time);
      expect(new Date(start).toUTCString()).toMatch(/^Mon.*00:00:00/);
      expect(time >= start && time < start + WEEK_MS).toBe(true);
    }),
    { seed: 1 },
  );
});

test("each version of each week is counted, and limits raise alerts that name an action", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.writeSet(
    "ui",
    mixedCases(4).map((each) => ({ ...each, source: "person" })),
  );
  project.write({
    [LOG]: checkLog([
      { back: 3, name: "old", verdict: "fail", mode: "shadow" },
      { name: "a", verdict: "fail", latencyMs: 100, cost: 0.25, case: "c1" },
      { name: "a", verdict: "fail", case: "c1" },
      { name: "a", code: "repaired", latencyMs: 200, cost: 0.25, run: "shared" },
      { name: "b", verdict: "fail", latencyMs: 900, case: "c0", run: "shared" },
      { name: "c", verdict: "unchecked" },
      { name: "d", version: 2, cost: 1 },
    ]),
  });
  const { weeks, alerts } = await board(project);
  expect(alerts).toEqual([]);
  expect(weeks.map(({ total }) => total.checks)).toEqual([1, 0, 5, 0]);
  expect(weeks[0].total.addressed.of).toBe(0);
  expect(weeks[2].versions).toMatchObject([
    {
      version: 1,
      checks: 4,
      rejections: { count: 3, of: 4, interval: [expect.closeTo(0.194), expect.closeTo(0.994)] },
      addressed: { count: 1, of: 2 },
      precision: { count: 1, of: 2 },
      duplicates: { count: 1, of: 3 },
      unchecked: { count: 1, of: 5 },
      latencyMs: { median: 100, p95: 900 },
      cost: 0.5,
    },
    { version: 2, checks: 1, latencyMs: null },
  ]);

  const limits = [
    "rejectionRate=70%",
    "uncheckedShare=0.2",
    "minPrecision=0.8",
    "minAddressedShare=0.5",
    "weeklyCost=1",
  ];
  const limited = await board(project, "--weeks", "1", ...limits.flatMap((limit) => ["--limit", limit]));
  expect(kinds(limited)).toEqual(["rejectionRate", "minPrecision", "weeklyCost"]);
  expect(limited.weeks).toMatchObject([{ released: [{ version: 1, mode: "enforce" }] }]);
  const { code, stdout } = await project.rubric(
    "scoreboard",
    "ui",
    "--limit",
    "minPrecision=none",
    "--fail-on-alert",
  );
  expect(code).toBe(1);
  expect(stdout).toContain(
    "3 of 4 (75%, 19% to 99%), over the limit of 70%. With so few, this may be chance.",
  );
  expect(stdout).toContain("rubric release ui --mode warn");
  expect(project.read(RELEASE)).toContain("rejectionRate: 0.7");
  expect(project.read(RELEASE)).not.toContain("minPrecision");

  const before = project.read(RELEASE);
  for (const limit of ["rejectionRate=20", "speed=1"])
    expect(await project.rubric("scoreboard", "ui", "--limit", limit)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("rejectionRate"),
    });
  expect(project.read(RELEASE)).toBe(before);
});

test("a disputed mistake that is made again is a repeat, until the dispute is overruled", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const helped = (name) => testFile(goodTest(name).replace("assert_text", "have_section"));
  project.stage({ "a.rb": helped("staff") });
  await project.rubric("check");
  const dispute = await project.json("dispute", "--why", "have_section checks a heading");
  project.stage({ "b.rb": helped("shop"), "c.rb": testFile(thinTest("thin")) });
  await project.rubric("check");
  const repeats = ({ weeks }) => weeks.reduce((sum, { total }) => sum + total.repeats, 0);
  const repeated = await board(project, "--limit", "repeats=1");
  expect([repeats(repeated), kinds(repeated), repeated.disputes.waiting]).toEqual([2, ["repeats"], 1]);
  expect(repeated.weeks.at(-1).total.disputed).toMatchObject({ count: 1, of: 3 });

  project.write({
    [EVENTS]: project
      .lines(EVENTS)
      .map((event) => `${JSON.stringify({ ...event, at: weeksAgo(2) })}\n`)
      .join(""),
  });
  expect(kinds(await board(project))).toContain("stalled");
  await project.rubric("disputes", "--overrule", dispute.case);
  const settled = await board(project);
  expect([repeats(settled), kinds(settled)]).toEqual([0, []]);
});

test("expiry is an alert, a rotated log is owned up to, and a limit never puts a rubric live", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  for (const [days, expected] of [
    [-2, ["expired"]],
    [5, ["expiring"]],
    [30, []],
  ]) {
    project.write({
      [RELEASE]: `version: 1\nexpires: ${new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10)}\n`,
    });
    expect(kinds(await board(project))).toEqual(expected);
  }
  project.write({ ".rubric/checks.1.jsonl": checkLog([{ back: 2, name: "a", at: weeksAgo(2, 60) }]) });
  const { weeks, notes } = await board(project);
  expect(weeks.map(({ covered }) => covered)).toEqual([false, true, true]);
  expect(notes).toEqual([expect.stringContaining(weeks[0].week)]);

  project.git("clean", "-fq", RELEASE);
  expect((await project.rubric("scoreboard", "ui", "--limit", "repeats=1")).stderr).toContain("is not live");
  expect(project.has(RELEASE)).toBe(false);
});

test("several repositories go to Slack in one message, and the URL is never shown", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const other = newProject();
  const folder = other.path("R&D <team>");
  other.git("init", "-q", folder);
  for (const name of ["rubrics", "labeled-sets"])
    cpSync(project.path(name), `${folder}/${name}`, { recursive: true });
  const posts = [];
  const replies = [
    { status: 429, headers: { "retry-after": "0" } },
    { body: "ok" },
    { status: 404, body: "No /T0/SECRET here" },
  ];
  const slack = await newServer(({ body }) => replies[posts.push(body) - 1]);

  expect(await project.rubric("scoreboard", "--slack-env", "BOARD_HOOK")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("BOARD_HOOK is not set"),
  });
  project.env.SLACK_WEBHOOK_URL = `${slack.url}/T0/SECRET`;
  const sent = await project.json("scoreboard", "--repo", ".", "--repo", folder, "--slack");
  expect(sent).toMatchObject({ code: 0, posted: true, scoreboards: [{}, { repository: "R&D <team>" }] });
  expect(posts[1].blocks[2].text.text).toContain("R&amp;D &lt;team&gt;: ui");

  const refused = await project.rubric("scoreboard", "--slack");
  expect(refused).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("| Week |"),
    stderr: expect.stringContaining("404"),
  });
  const misplaced = await project.rubric("scoreboard", "--slack-env", project.env.SLACK_WEBHOOK_URL);
  expect(misplaced.code).toBe(2);
  expect(JSON.stringify(sent) + refused.text + misplaced.text).not.toContain("SECRET");

  project.write({ "rubrics/torn/release.yaml": "version: [" });
  expect(await project.json("scoreboard")).toMatchObject({
    code: 2,
    scoreboards: [{ rubric: "ui" }],
    errors: [{ rubric: "torn" }],
  });
});

test("actionlint accepts the documented workflow", ({ project, skip }) => {
  const { ACTIONLINT } = process.env;
  const workflow = readFileSync("docs/weekly-scoreboard.yml", "utf8");
  project.write({ ".github/workflows/scoreboard.yml": workflow });
  const result = spawnSync(ACTIONLINT || "actionlint", [], { cwd: project.root, encoding: "utf8" });
  skip(!ACTIONLINT && !!result.error, "actionlint is not on PATH; .ci/actionlint builds it");
  expect(result).toMatchObject({ status: 0, stdout: "" });
});
