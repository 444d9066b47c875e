import { chmodSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { isSafePath } from "@/lib/doctor/known-commit";
import { rebuildChange } from "@/lib/doctor/rebuild-change";
import { changeState } from "@/lib/subjects/change-state";
import { goLive, newProject, test } from "./support/fixtures";
import { writeExecutable } from "./support/hooks";
import { lingeringChild } from "./support/lingering";

const HOOK = ".git/hooks/pre-commit";
const find = ({ findings }, check) => findings.find((finding) => finding.check === check);

async function installed(fixtures, fields = {}, flags = []) {
  await goLive(fixtures, "ui", fields, flags);
  await fixtures.project.rubric("install", "git");
}

const STATES = {
  file: (code) => ({ path: "a.rb", code: `${code}\n` }),
  test: (code) => ({ path: "a_test.rb", code: `test "opens" do\n  ${code}\nend` }),
  comment: (code) => ({ path: "a.rb", comment: "# Looks at the page.", code }),
  change: (code) => ({
    title: "Change the cart",
    files: "a.rb",
    diff: `diff --git a/a.rb b/a.rb\n--- a/a.rb\n+++ b/a.rb\n@@ -7,4 +7,4 @@ def cart\n   a\n   b\n   c\n-  old\n+  ${code}\n`,
  }),
};

test("all four subjects are proved on their calibrated states, and the repository is left as it was", async ({
  project,
  judge,
}) => {
  for (const [subject, stateOf] of Object.entries(STATES)) {
    project.writeRubric(subject, { subject });
    project.writeSet(subject, [
      { state: stateOf("assert_text 1"), label: "pass" },
      { state: stateOf("assert_path 1"), label: "fail" },
    ]);
    await project.rubric("run", subject);
    await project.rubric("publish", subject, "--variant", "first", "--threshold", "0.5");
  }
  project.commit("Start", { "a.rb": "old\n" });
  project.stage({ "staged.rb": "work\n" });
  writeExecutable(project, ".git/hooks/post-commit", `#!/bin/sh\ntouch '${project.path("deployed")}'\n`);
  await project.rubric("install", "git");
  const calibrated = judge.requests.splice(0).map(({ body }) => body.state);
  const snapshot = () => [
    project.git("for-each-ref"),
    project.git("ls-files", "--others"),
    project.git("count-objects"),
    readFileSync(project.path(".git/index")),
  ];
  const before = snapshot();

  // As inside a hook.
  project.env = { GIT_INDEX_FILE: project.path(".git/index"), GIT_DIR: project.path(".git") };
  const diagnosis = await project.json("doctor");
  expect(diagnosis.findings.filter(({ status }) => status !== "pass")).toEqual([]);
  expect(diagnosis).toMatchObject({ code: 0, ok: true, proved: true });
  expect(diagnosis.findings.filter(({ detail }) => /bounced|landed/.test(detail))).toHaveLength(8);
  expect(judge.requests.map(({ body }) => body.state)).toEqual(expect.arrayContaining(calibrated));
  expect(snapshot()).toEqual(before);
});

test("a hook that is missing, not executable, skipped or ignored fails", async ({ project, judge }) => {
  await goLive({ project, judge });
  expect(find(await project.json("doctor"), "hook")).toMatchObject({
    status: "fail",
    fix: 'Run "rubric install git".',
  });
  await project.rubric("install", "git");
  const hook = project.read(HOOK);
  chmodSync(project.path(HOOK), 0o644);
  expect(await project.rubric("doctor")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("not executable"),
  });

  for (const [text, words] of [
    [hook.replace("\n", "\nexit 0\n"), "the hook is disarmed"],
    [hook.replace("|| exit $?", "|| true"), "landed all the same"],
  ]) {
    writeExecutable(project, HOOK, text);
    expect(await project.rubric("doctor")).toMatchObject({ code: 1, stdout: expect.stringContaining(words) });
  }
});

test("another hook's rejection is not taken for ours", async ({ project, judge }) => {
  writeExecutable(project, HOOK, `#!${process.execPath}\nconsole.log("lint is broken");\nprocess.exit(1);\n`);
  await installed({ project, judge });
  const diagnosis = await project.json("doctor");
  expect(diagnosis.code).toBe(3);
  expect(find(diagnosis, "bad case")).toMatchObject({ status: "fail", output: "lint is broken" });
});

test("warn mode and a merge rubric are not called proved, and an expired release fails", async ({
  project,
  judge,
}) => {
  await installed({ project, judge }, {}, ["--mode", "warn"]);
  await goLive({ project, judge }, "merge", { role: "merge" });
  const diagnosis = await project.json("doctor");
  expect(diagnosis).toMatchObject({ code: 0, ok: true, proved: false });
  expect(
    diagnosis.findings.filter(({ status }) => status === "unproven").map(({ detail }) => detail),
  ).toEqual([expect.stringContaining("only advises"), expect.stringContaining("warn mode rejects nothing")]);
  await project.rubric("release", "merge", "--expires", "2020-01-01");
  expect(await project.rubric("doctor")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("release merge --renew"),
  });
});

test("a judge that passes everything, gives no score or lacks its key fails, as does an edited version", async ({
  project,
  judge,
}) => {
  await installed({ project, judge }, { applies: { include: ["spec/{system,views}/**/*_spec.rb"] } });
  Object.assign(judge, { score: () => 0.9, model: "scripted-2" });
  const lenient = await project.json("doctor");
  expect([lenient.code, find(lenient, "judge").status, find(lenient, "globs").status]).toEqual([
    1,
    "warn",
    "warn",
  ]);
  expect(find(lenient, "bad case").detail).toContain("should have failed");

  judge.intercept = () => ({ status: 401 });
  const silent = await project.json("doctor");
  expect([silent.code, find(silent, "judge").status]).toEqual([3, "fail"]);
  expect(find(silent, "bad case").detail).toContain("landed unchecked");

  project.writeJudge({ ...judge.settings, apiKeyEnv: "RUBRIC_TEST_UNSET_KEY" });
  const keyless = await project.json("doctor");
  expect([keyless.code, find(keyless, "key").fix]).toEqual([
    2,
    expect.stringContaining("RUBRIC_TEST_UNSET_KEY"),
  ]);

  const file = "rubrics/ui/versions/v1.json";
  project.write({ [file]: project.read(file).replace('"threshold": 0.5', '"threshold": 0.1') });
  expect(find(await project.json("doctor"), "version").detail).toContain("does not match its hash");
});

test("a hook that hangs is ended with all that it started, and no further commit is tried", async ({
  project,
  judge,
}) => {
  const { source, ended } = await lingeringChild();
  writeExecutable(project, HOOK, `#!${process.execPath}\nconsole.log("waiting for a lock");\n${source};\n`);
  await installed({ project, judge });
  const diagnosis = await project.json("doctor", "--timeout", "5");
  expect(diagnosis.code).toBe(3);
  expect(find(diagnosis, "bad case")).toMatchObject({
    detail: expect.stringContaining("still in its hooks after 5 s, before the rubric"),
    output: "waiting for a lock",
    fix: expect.stringContaining("--timeout"),
  });
  expect(find(diagnosis, "good case")).toMatchObject({ status: "unproven", detail: "No commit was tried." });
  await ended;
});

test("a challenge's judge is checked too, and its wrong refutation is not blamed on the hook", async ({
  project,
  judge,
}) => {
  const judges = (second) =>
    project.write({
      "rubrics/judges.yaml": JSON.stringify({
        default: "scripted",
        judges: { scripted: judge.settings, second },
      }),
    });
  judges(judge.settings);
  await goLive({ project, judge });
  project.writeRubric("ui", { challenge: { statement: "It is fine.", judge: "second", threshold: 0.05 } });
  await project.rubric("challenge", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");
  await project.rubric("release", "ui", "--challenge", "enforce");
  await project.rubric("install", "git");
  expect(find(await project.json("doctor"), "bad case")).toMatchObject({
    status: "fail",
    fix: 'Run "rubric release ui --challenge confirm".',
  });
  judges({ ...judge.settings, apiKeyEnv: "RUBRIC_TEST_UNSET_KEY" });
  expect(await project.json("doctor")).toMatchObject({
    code: 2,
    findings: expect.arrayContaining([expect.objectContaining({ check: "key", about: "second" })]),
    rubrics: [{ rubric: "ui", proved: [], notProved: ["the hook enforces it"] }],
  });
});

test("a change is rebuilt from its diff alone", () => {
  const lines = Array.from({ length: 40 }, (_, index) =>
    index % 15 ? `  step ${index}` : `def part${index}`,
  );
  const edited = lines.toSpliced(25, 1).toSpliced(6, 0, "  added");
  const diffOf = ({ before, after }) => {
    const project = newProject();
    const present = (files) => Object.fromEntries(Object.entries(files).filter(([, text]) => text !== null));
    project.commit("Before", present(before));
    project.git("rm", "-rq", ".");
    project.stage(present(after));
    return changeState("", [], `${project.git("diff", "--cached")}\n`).diff;
  };
  const diff = diffOf({
    before: { "a.rb": lines.join("\n"), gone: "x\n" },
    after: { "a.rb": `${edited.join("\n")}\n`, fresh: "y" },
  });
  expect(diffOf(rebuildChange(diff))).toBe(diff);
});

test("a case cannot be written outside the clone or over the hooks", () => {
  expect(
    ["../a", "/a", ".git/hooks/pre-commit", "a/.GIT/b", "rubrics/hook.sh", "spec/a.rb"].filter(isSafePath),
  ).toEqual(["spec/a.rb"]);
});
