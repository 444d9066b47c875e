import { chmodSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { rubricFile, setFile } from "@/lib/base/files/layout";
import { newProject, test } from "./support/fixtures";
import { frozenProject } from "./support/frozen-workspace";
import { mixedCases } from "./support/project";
import { appOn, loadRoute, ROUTES } from "./support/routes";

test("no name leads out of its folder", ({ project }) => {
  const pieces = fc.constantFrom("..", ".", "/", "\\", "a", "C:", "\0", "\n", "%2f", "-");
  const names = fc.array(pieces, { maxLength: 4 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(names, (name) => {
      for (const [folder, fileOf] of [
        ["rubrics", rubricFile],
        ["labeled-sets", setFile],
      ]) {
        const find = () => fileOf(project.root, name, "cases.jsonl").path;
        if (!/^a[a.-]*$/.test(name)) expect(find).toThrow("cannot name");
        else expect(dirname(dirname(find()))).toBe(project.path(folder));
      }
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("no ref becomes an option of git", async () => {
  const { project } = await frozenProject();
  const ref = `--output=${project.path("mark")}`;
  for (const args of [
    ["check", `--base=${ref}`],
    ["risk", "--", ref],
    ["try", "ui", "--", ref],
    ["import", "specs", "--set", "s", "--glob", "**", `--commit=${ref}`],
    ["import", "prs", "--set", "s", `--branch=${ref}`],
    ["import", "prs", "--set", "s", "--", ref],
  ]) {
    const { code, stderr } = await project.rubric(...args);
    expect.soft([code, stderr], args.join(" ")).toEqual([2, expect.stringContaining(ref)]);
  }
  expect(project.git("status", "--porcelain")).toBe("");
});

describe.skipIf(process.platform === "win32")("links", () => {
  function link(project, name, target) {
    rmSync(project.path(name), { recursive: true, force: true });
    mkdirSync(dirname(project.path(name)), { recursive: true });
    symlinkSync(target, project.path(name));
  }

  test.for([
    ["labeled-sets/ui/labels.jsonl", "label ui 5200864c fail"],
    ["rubrics/ui/versions", "release ui --version 1"],
    [".rubric/checks.jsonl", "check test/new_test.rb"],
    [".rubric/workbench.db", "run ui"],
    [".rubric", "label ui 5200864c fail"],
    ["test/new_test.rb", "try ui test/new_test.rb"],
    ["test/new_test.rb", "check test/new_test.rb"],
    [".aider.chat.history.md", "import sessions .aider.chat.history.md --set s"],
  ])("%s leads nothing outside, by %s", async ([name, command]) => {
    const [{ project, judge }, elsewhere] = [await frozenProject(), newProject()];
    const secret = 'test "secret" do\nend\n';
    elsewhere.write({ present: secret });
    link(project, name, elsewhere.path("present"));
    expect((await project.rubric(...command.split(" "))).text).toContain("a link leads outside");
    link(project, name, elsewhere.path("absent"));
    expect((await project.rubric(...command.split(" "))).text).toMatch(
      /a link leads nowhere|not a file|not exist|not a commit/,
    );
    expect([readdirSync(elsewhere.root).sort(), elsewhere.read("present")]).toEqual([
      [".git", "present"],
      secret,
    ]);
    expect(JSON.stringify(judge.requests)).not.toContain("secret");
  });

  test("one may lead to another written file, but not into .git or from .rubric", async ({ project }) => {
    const label = () => project.rubric("label", "ui", "c0", "fail");
    project.writeSet("ui", mixedCases(2));
    project.write({ "kept.jsonl": "", ".git/empty": "" });
    link(project, "labeled-sets/ui/labels.jsonl", "../../.git/empty");
    expect((await label()).stderr).toContain("a link leads into git's own folder");
    link(project, "labeled-sets/ui/labels.jsonl", "../../kept.jsonl");
    await label();
    link(project, ".rubric/.gitignore", "../kept.jsonl");
    expect((await label()).stderr).toContain(".rubric/.gitignore is a link");
    expect([project.lines("kept.jsonl").length, project.read(".git/empty")]).toEqual([1, ""]);
  });

  test("the app does not watch a folder outside", async ({ project }) => {
    const [app, elsewhere] = [appOn(project), newProject()];
    link(project, "rubrics", elsewhere.root);
    const before = await app("GET", "changes");
    elsewhere.write({ added: "" });
    expect(await app("GET", "changes")).toEqual(before);
  });
});

const PROGRAM_SETTINGS =
  "core.fsmonitor core.pager core.editor core.sshCommand core.askPass core.alternateRefsCommand credential.helper diff.external diff.mark.textconv diff.mark.command filter.mark.clean filter.mark.smudge merge.mark.driver gpg.program remote.origin.uploadpack";
const HOOKS = "pre-commit commit-msg post-checkout post-index-change reference-transaction pre-auto-gc";

test.skipIf(process.platform === "win32")("looking at a repository runs none of its programs", async () => {
  const [{ project, judge }, elsewhere] = [await frozenProject(), newProject()];
  const program = project.path("mark.sh");
  const scripts = ["mark.sh", ...HOOKS.split(" ").map((hook) => `.git/hooks/${hook}`)];
  project.writeJudge(judge.settings);
  const gates = [
    { kind: "command", run: [program] },
    { kind: "golden", run: [program], file: "test/new_test.rb" },
    { kind: "reverts-cleanly" },
  ];
  project.writeRubric("ui", { gates, challenge: { statement: "A helper asserts text.", context: "file" } });
  project.writeRubric("merges", { gates, subject: "change", role: "merge" });
  project.commit("Change a test (#1)", { "test/new_test.rb": "# Gone.\n" });
  for (const command of [
    "import prs --set merges",
    "run ui",
    "run merges",
    "publish ui --variant first --threshold 0.5 --reason Gates",
  ])
    await project.rubric(...command.split(" "));

  for (const name of scripts) {
    project.write({ [name]: `#!/bin/sh\necho "$0 $*" >> '${elsewhere.path("mark")}'\nexit 1\n` });
    chmodSync(project.path(name), 0o755);
  }
  project.write({
    ".gitattributes": "* filter=mark diff=mark merge=mark\n",
    "test/new_test.rb": "# Edited.\n",
  });
  for (const key of PROGRAM_SETTINGS.split(" ")) project.git("config", key, `'${program}'`);
  // The cases name a commit that this clone lacks, and a partial clone would fetch it.
  for (const setting of [
    ["remote.origin.url", elsewhere.root],
    ["remote.origin.promisor", "true"],
    ["log.showSignature", "true"],
  ])
    project.git("config", ...setting);

  const app = appOn(project);
  const query = { id: "5200864c8706", case: "5200864c8706", variant: "first" };
  for (const route of ROUTES) {
    if (!(await loadRoute(route)).GET) continue;
    const own = route === "verdict" ? { id: "977ecade96" } : query;
    const { status, text } = await app("GET", route, { query: own });
    expect.soft(status, `${route}: ${text}`).toBe(200);
    await app("GET", route, { name: "merges", query: own });
    expect(elsewhere.has("mark") && elsewhere.read("mark"), route).toBe(false);
  }
  // The trap was set.
  project.git("status");
  expect(elsewhere.has("mark")).toBe(true);
});
