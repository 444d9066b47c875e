import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect } from "vitest";
import { goodTest, start, testFile, thinTest } from "./project";

/** A hook manager's real program, from this project's packages or from PATH. */
export function findProgram(name) {
  const folders = [resolve("node_modules/.bin"), ...process.env.PATH.split(delimiter)];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** A PATH with git and a shell's basics, and neither `node` nor `rubric`, as in a GUI client. */
export function barePath(project) {
  const folder = project.path(".git/bare-path");
  if (existsSync(folder)) return folder;
  mkdirSync(folder);
  for (const name of ["git", "sh", "bash", "basename", "dirname", "uname", "tr", "sed"]) {
    symlinkSync(
      execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(),
      join(folder, name),
    );
  }
  return folder;
}

export function writeExecutable(project, name, text) {
  project.write({ [name]: text });
  chmodSync(project.path(name), 0o755);
}

export function gitCommit(project, message, { cwd = project.root, env = {} } = {}) {
  return start("git", ["commit", "-m", message], {
    cwd,
    env: { ...project.env, PATH: barePath(project), ...env },
  });
}

/** With a rubric live: a thin test bounces with the repair message, and lands once it is fixed. */
export async function expectToBite(project, options = {}) {
  const name = `cart${Math.random().toString(36).slice(2)}_test.rb`;
  project.stage({ [name]: testFile(thinTest("opens")) });
  const bad = await gitCommit(project, "Add a thin test", options);
  expect(bad.text).toContain("Assert what a person sees.");
  expect(bad.code).toBe(1);
  project.stage({ [name]: testFile(goodTest("opens")) });
  const good = await gitCommit(project, "Add a test", options);
  expect(good.code, good.text).toBe(0);
  expect(project.git("log", "-1", "--format=%s")).toBe("Add a test");
  return good;
}
