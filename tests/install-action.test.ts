import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import { sha256 } from "@/lib/base/files/hash";
import { actionInstaller, installAction } from "@/lib/install/action";
import { test } from "./support/fixtures";

const { install, remove, status } = actionInstaller;
const WORKFLOW = ".github/workflows/rubric.yml";
const FOLDER = ".github/actions/rubric";
const keyed = (apiKeyEnv) => ({ kind: "system-one", apiKeyEnv });
const stepOf = (project) =>
  parse(project.read(WORKFLOW)).jobs.rubrics.steps.find(({ id }) => id === "rubric");

test("installing twice changes nothing, and removing leaves nothing", ({ project }) => {
  expect(status(project.root).installed).toBe(false);
  expect(install(project.root).changed).toContain(WORKFLOW);
  expect(status(project.root)).toEqual({ installed: true, detail: WORKFLOW });
  expect(install(project.root)).toEqual({ changed: [], notes: [] });
  remove(project.root);
  expect(project.has(".github")).toBe(false);
  expect(remove(project.root).changed).toEqual([]);
});

test("the repository's ignore patterns leave none of the action out", ({ project }) => {
  project.write({ ".gitignore": "*.wasm\n*.mjs\n" });
  const { changed } = install(project.root);
  project.git("add", ".github");
  expect(project.git("ls-files").split("\n")).toEqual(changed.toSorted());
});

test("the workflow only reads, and passes exactly the keys that judges.yaml names", ({ project }) => {
  install(project.root);
  expect(Object.keys(stepOf(project).env)).toEqual(["RUBRIC_CACHE_DIR"]);
  expect(parse(project.read(WORKFLOW)).permissions).toEqual({ contents: "read", "pull-requests": "none" });
  project.writeJudge(keyed("OFFICE_KEY"));
  expect(status(project.root)).toMatchObject({
    installed: false,
    detail: expect.stringContaining("OFFICE_KEY"),
  });
  install(project.root);
  expect(Object.keys(stepOf(project).env)).toEqual(["RUBRIC_CACHE_DIR", "OFFICE_KEY"]);
  project.write({ "rubrics/judges.yaml": "default: jev\n" });
  install(project.root);
  expect(Object.keys(stepOf(project).env)).toEqual(["RUBRIC_CACHE_DIR", "TYPESAFE_API_KEY"]);
});

test("the job runs for open pull requests and merge groups only", ({ project }) => {
  installAction(project.root);
  expect(parse(project.read(WORKFLOW)).jobs.rubrics.if).toContain(
    "github.event_name == 'merge_group' || github.event.pull_request.state == 'open'",
  );
});

test("turning the comment on by hand is a setting, and so are git's line ends", ({ project }) => {
  install(project.root);
  const turnedOn = project.read(WORKFLOW).replace("comment: false", "comment: true");
  project.write({ [WORKFLOW]: turnedOn.replaceAll("\n", "\r\n") });
  expect(install(project.root).changed).toEqual([WORKFLOW]);
  expect(stepOf(project).with.comment).toBe(true);
  expect(parse(project.read(WORKFLOW)).permissions["pull-requests"]).toBe("write");
});

test("an edited workflow is kept, with the action that it runs", ({ project }) => {
  install(project.root);
  const edited = project.read(WORKFLOW).replace("ubuntu-latest", "self-hosted");
  project.write({ [WORKFLOW]: edited });
  project.writeJudge(keyed("OFFICE_KEY"));
  expect(install(project.root).notes.join()).toContain("secrets.OFFICE_KEY");
  expect(remove(project.root).changed).toEqual([]);
  expect(project.read(WORKFLOW)).toBe(edited);
  rmSync(project.path(WORKFLOW));
  remove(project.root);
  expect(project.has(".github")).toBe(false);
});

test.for([WORKFLOW, `${FOLDER}/action.yml`])("the user's own %s stops the install", (name, { project }) => {
  project.write({ [name]: "name: Mine\n" });
  expect(() => install(project.root)).toThrow(`${name} holds your own work`);
  remove(project.root);
  expect(project.git("status", "--short", "-uall")).toBe(`?? ${name}`);
  expect(project.read(name)).toBe("name: Mine\n");
});

test("an earlier release's files are replaced, and an edited one outlives a removal", ({ project }) => {
  install(project.root);
  const earlier = { [`${FOLDER}/index.mjs`]: "old", [`${FOLDER}/gone.wasm`]: "old" };
  const receipt = JSON.parse(project.read(`${FOLDER}/installed.json`));
  for (const name of Object.keys(earlier)) receipt[name] = sha256("old");
  project.write({ ...earlier, [`${FOLDER}/installed.json`]: JSON.stringify(receipt) });
  expect(status(project.root).detail).toContain("differs");
  install(project.root);
  expect(status(project.root).detail).toBe(WORKFLOW);
  expect(project.has(`${FOLDER}/gone.wasm`)).toBe(false);
  project.write({ [`${FOLDER}/index.mjs`]: "mine" });
  remove(project.root);
  expect(project.git("status", "--short", "-uall")).toBe(`?? ${FOLDER}/index.mjs`);
});

test("a receipt cannot have a file outside the action deleted", ({ project }) => {
  const receipt = { [`${FOLDER}/../../../README.md`]: sha256("hello") };
  project.write({ "README.md": "hello", [`${FOLDER}/installed.json`]: JSON.stringify(receipt) });
  expect(() => remove(project.root)).toThrow("is damaged");
  expect(project.has("README.md")).toBe(true);
});

test.for([false, true])("actionlint accepts the workflow (comment: %s)", (comment, { project, skip }) => {
  const { ACTIONLINT } = process.env;
  const lint = () => spawnSync(ACTIONLINT || "actionlint", [], { cwd: project.root, encoding: "utf8" });
  project.writeJudge(keyed("OFFICE_KEY"));
  installAction(project.root, { comment });
  const result = lint();
  skip(!ACTIONLINT && !!result.error, "actionlint is not on PATH; .ci/actionlint builds it");
  expect(result).toMatchObject({ status: 0, stdout: "" });

  // It reads the action's own inputs and outputs too.
  project.write({ [WORKFLOW]: project.read(WORKFLOW).replace("outputs.safe", "outputs.sure") });
  expect(lint().stdout).toContain('property "sure" is not defined');
});
