import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { expect } from "vitest";
import { goLive, newProject, test } from "./support/fixtures";
import { barePath, expectToBite, gitCommit, writeExecutable } from "./support/hooks";
import { COMMAND, start, testFile, thinTest } from "./support/project";

const HOOK = ".git/hooks/pre-commit";

test("both hooks run on a bare PATH, install once, and leave nothing behind", async ({ project, judge }) => {
  await goLive({ project, judge });
  await goLive({ project, judge }, "changes", { subject: "change", repair: "Split the change.\n" });
  const before = [readdirSync(project.path(".git/hooks")), project.read(".git/config")];
  expect((await project.json("install")).targets[0]).toMatchObject({ target: "git", installed: false });
  expect(await project.json("install", "git")).toMatchObject({ code: 0, installed: true });
  expect((await project.json("install", "git")).changed).toEqual([]);

  await expectToBite(project);
  expect(judge.requests.at(-1).body.state.title).toBe("Add a test");
  project.stage({ "notes.txt": "risky\n" });
  expect(await gitCommit(project, "Risk it")).toMatchObject({
    code: 1,
    text: expect.stringContaining("Split the change."),
  });

  expect(await project.json("install", "git", "--remove")).toMatchObject({ code: 0, installed: false });
  expect([readdirSync(project.path(".git/hooks")), project.read(".git/config")]).toEqual(before);
});

test.for([
  ["a shell hook that ends in exit", "#!/bin/sh -eu\necho theirs\nexit 0"],
  ["a shell hook that ends in exec", '#!/usr/bin/env bash\n# café\nexec sh -c "echo theirs"\n'],
  ["a hook in another language", `#!${process.execPath}\nconsole.log("theirs");\n`],
  [
    "a hook that goes by its own name",
    `#!${process.execPath}\nif (require("path").basename(process.argv[1]) === "pre-commit") console.log("theirs");\n`,
  ],
])("%s keeps working, and returns to its bytes", async ([, text], { project, judge }) => {
  await goLive({ project, judge });
  writeExecutable(project, HOOK, text);
  await project.rubric("install", "git");
  expect((await project.json("install", "git")).changed).toEqual([]);
  expect((await expectToBite(project)).text).toContain("theirs");
  await project.rubric("install", "git", "--remove");
  expect(project.read(HOOK)).toBe(text);
  expect(project.git("ls-files", "--others", ".")).not.toContain("before-rubric");
  expect(project.has(".git/hooks.before-rubric")).toBe(false);
});

test("a linked hook can still reject and its target is not edited; a disabled hook stays disabled", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  writeExecutable(project, "bin/lint", "#!/bin/sh\n[ ! -f lint-error ]\n");
  symlinkSync("../../bin/lint", project.path(HOOK));
  project.write({ ".git/hooks/commit-msg": "#!/bin/sh\nexit 1\n" });
  await project.rubric("install", "git");
  expect(project.read("bin/lint")).not.toContain("rubric");
  await expectToBite(project);
  project.stage({ "lint-error": "" });
  expect((await gitCommit(project, "Break lint")).code).toBe(1);
  await project.rubric("install", "git", "--remove");
  expect(readlinkSync(project.path(HOOK))).toBe("../../bin/lint");
  expect(statSync(project.path(".git/hooks/commit-msg")).mode & 0o111).toBe(0);
});

test("hooks under core.hooksPath hold no machine's path, and are loud for a teammate without the program", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.git("config", "core.hooksPath", ".githooks");
  await project.rubric("install", "git");
  expect(project.read(".githooks/pre-commit")).not.toContain(dirname(COMMAND));
  expect(project.read(".githooks/pre-commit")).not.toContain(process.execPath);
  await expectToBite(project);

  project.git("config", "--remove-section", "rubric");
  project.stage({ "notes.txt": "hello\n" });
  expect(await gitCommit(project, "Note")).toMatchObject({
    code: 1,
    text: expect.stringContaining("NOT CHECKED"),
  });
  mkdirSync(project.path("node_modules"));
  symlinkSync(dirname(dirname(COMMAND)), project.path("node_modules/rubric-workbench"));
  symlinkSync(process.execPath, `${barePath(project)}/node`);
  await expectToBite(project);
});

test("installed from a linked worktree, the hooks guard every worktree", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.git("add", "rubrics");
  project.commit("Publish");
  const cwd = newProject().path("linked");
  project.git("worktree", "add", "-q", cwd);
  expect((await project.json("install", "git", "--repo", cwd)).installed).toBe(true);
  writeFileSync(`${cwd}/a_test.rb`, testFile(thinTest("opens")));
  await start("git", ["add", "."], { cwd });
  expect(await gitCommit(project, "Thin", { cwd })).toMatchObject({
    code: 1,
    text: expect.stringContaining("FAIL"),
  });
  expect(existsSync(`${cwd}/.rubric/checks.jsonl`)).toBe(true);
  await expectToBite(project);
});

test("a hook that lost its executable bit is reported, and installing mends it", async ({ project }) => {
  await project.rubric("install", "git");
  chmodSync(project.path(HOOK), 0o644);
  expect((await project.json("install")).targets[0].detail).toContain("not executable");
  expect(await project.json("install", "git")).toMatchObject({ installed: true, changed: [HOOK] });
});
