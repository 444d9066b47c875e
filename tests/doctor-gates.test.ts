import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";

const node = (script) => [process.execPath, "-e", script, "--"];
const PARSES = node(
  "for (const name of process.argv.slice(1)) new Function(require('fs').readFileSync(name, 'utf8'))",
);
const trials = ({ findings }) =>
  findings.filter(({ claim }) => claim).map(({ status, detail }) => `${status} ${detail}`);

async function diagnose(project, gates, fields) {
  project.writeRubric("fence", { subject: "change", variants: [], gates, ...fields });
  await project.rubric("publish", "fence");
  await project.rubric("install", "git");
  return project.json("doctor");
}

test("gates on the diff get made-up cases", async ({ project }) => {
  const diagnosis = await diagnose(project, [
    { kind: "budget", maxChangedLines: 5 },
    { kind: "paths", forbid: ["db/seeds/**"] },
    { kind: "reverts-cleanly" },
  ]);
  expect(trials(diagnosis)).toEqual([
    "pass A change one line over the budget bounced.",
    "pass A change to db/seeds/rubric_doctor.txt bounced.",
    "pass A change to migrate/rubric_doctor.txt bounced.",
    "pass A one-line change to rubric_doctor.txt landed.",
  ]);
  expect(diagnosis.proved).toBe(true);
});

test("a linter and a golden file are proved on the repository's own code", async ({ project }) => {
  project.commit("Start", { "src/total.js": "console.log(\n  3);\n", "total.txt": "3\n" });
  const diagnosis = await diagnose(project, [
    { kind: "command", run: PARSES, files: "**/*.js" },
    { kind: "golden", run: [process.execPath, "src/total.js"], file: "total.txt" },
  ]);
  expect(trials(diagnosis)).toEqual([
    "pass A syntax error in src/total.js bounced.",
    "pass A change to total.txt bounced.",
    "pass A one-line change to src/total.js landed.",
  ]);
});

test("a command that passes or fails everything is not proved, and the summary says which", async ({
  project,
  judge,
}) => {
  project.commit("Start", { "src/a.js": "a();\n" });
  await goLive({ project, judge }, "ui", { gates: [{ kind: "command", run: ["false"], files: "**/*.js" }] });
  const diagnosis = await diagnose(project, [
    { kind: "command", run: ["true"], files: "src/a.js" },
    { kind: "command", run: PARSES, files: "**/*.js" },
  ]);
  expect(diagnosis).toMatchObject({ code: 0, ok: true, proved: false });
  expect(diagnosis.summary.split("\n").slice(1)).toEqual([
    "Not proved of fence: that the command gate (true passes on src/a.js) rejects a bad case.",
    "Not proved of ui: that the gates pass a good case.",
  ]);
  expect(diagnosis.rubrics[1].proved).toContain("the question passes a good case");
});

test("a linter in an ignored dependency folder is found in the scratch clone", async ({ project }) => {
  project.commit("Start", { ".gitignore": "node_modules/\n", "src/a.js": "a();\n" });
  project.write({ "node_modules/lint.js": `process.argv.shift();\n${PARSES[2]}` });
  const run = [process.execPath, "node_modules/lint.js"];
  expect((await diagnose(project, [{ kind: "command", run, files: "src/*.js" }])).summary).toMatch(/^Proved/);
});

test("a linter that is not installed fails", async ({ project }) => {
  const diagnosis = await diagnose(project, [{ kind: "command", run: ["no-such-linter"], files: "*.js" }]);
  expect([diagnosis.code, trials(diagnosis)[0]]).toEqual([3, expect.stringMatching(/^fail .*was not found/)]);
});

test("gates that read a report are tried on made-up ones, and the real ones are only read", async ({
  project,
}) => {
  const lcov = "SF:src/a.js\nDA:1,0\nend_of_record\n";
  project.commit("Start", { "src/a.js": "a();\n" });
  project.write({ "out/lcov.info": lcov });
  const diagnosis = await diagnose(project, [
    { kind: "coverage", report: "out/lcov.info", minChanged: 90 },
    { kind: "mutation", report: "out/mutation.json", minScore: 70 },
  ]);
  const under = "src/a.js, under a made-up out/lcov.info and out/mutation.json,";
  expect(trials(diagnosis)).toEqual([
    "pass out/lcov.info measures 1 file.",
    "unproven out/mutation.json is missing.",
    `pass An untested line in ${under} bounced.`,
    `pass An untested line in ${under} bounced.`,
    `pass A one-line change to ${under} landed.`,
  ]);
  expect([project.read("out/lcov.info"), project.has("out/mutation.json")]).toEqual([lcov, false]);
});

test("a folder that a gate names is proved with a file inside it, and nothing else", async ({ project }) => {
  project.commit("Start", { "app/models/user.rb": "1\n" });
  const diagnosis = await diagnose(project, [{ kind: "paths", forbid: ["app/models"] }]);
  expect(trials(diagnosis)[0]).toBe("pass A change to app/models/rubric_doctor.txt bounced.");
});

test("a gate that a real commit would slip past is not proved, and idle globs are named", async ({
  project,
}) => {
  project.commit("Start", { "spec/a.rb": "1\n", "db/migrate/1.rb": "1\n", "db/schema.sql": "1\n" });
  const gates = [["db/migrate/**"], ["/spec/**", "*.sql"]].map((forbid) => ({ kind: "paths", forbid }));
  const diagnosis = await diagnose(project, gates, {
    applies: { include: ["spec/**"], exclude: ["sepc/old/**"] },
  });
  expect(diagnosis).toMatchObject({
    ok: true,
    proved: false,
    summary: expect.stringContaining("2 warnings"),
  });
  expect(diagnosis.findings.filter(({ status }) => status !== "pass")).toMatchObject([
    { status: "warn", check: "globs", detail: expect.stringContaining('"sepc/old/**"') },
    { status: "warn", check: "config", fix: expect.stringContaining('"**/*.sql"') },
    { status: "unproven", detail: expect.stringContaining("db/migrate/1.rb alone is let through") },
    { status: "unproven", fix: expect.stringContaining('"spec/**"') },
  ]);
});
