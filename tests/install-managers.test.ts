import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import { withoutBlocks } from "@/lib/install/git/marked-block";
import { withYamlBlock } from "@/lib/install/git/yaml-block";
import { goLive, test } from "./support/fixtures";
import { expectToBite, findProgram, gitCommit } from "./support/hooks";
import { COMMAND } from "./support/project";

const MANAGERS = [
  { name: "husky", setUp: [], file: ".husky/pre-commit", text: "echo theirs\nexit 0\n" },
  {
    name: "lefthook",
    setUp: ["install"],
    file: "lefthook.yml",
    text: "# Ours\npre-commit:\n    commands:\n        lint:\n            run: echo theirs # quick",
  },
  {
    name: "pre-commit",
    setUp: ["install"],
    file: ".pre-commit-config.yaml",
    text: "repos:\n-   repo: local\n    hooks:\n    -   {id: lint, name: theirs, entry: sh -c true, language: system}\n\nfail_fast: true\n",
  },
];

for (const { name, setUp, file, text } of MANAGERS) {
  const program = findProgram(name);
  test.skipIf(!program)(
    `the real ${name} runs both checks beside its own, and gets its file back`,
    async ({ project, judge }) => {
      await goLive({ project, judge });
      await goLive({ project, judge }, "changes", { subject: "change", repair: "Split the change.\n" });
      project.env.PRE_COMMIT_HOME = project.path(".git/pre-commit-home");
      const run = (...args) =>
        execFileSync(program, args, {
          cwd: project.root,
          env: { ...process.env, ...project.env },
          stdio: "pipe",
        });
      project.commit("Set up", { [file]: text });
      run(...setUp);

      const { changed, installed } = await project.json("install", "git");
      expect(installed).toBe(true);
      expect((await project.json("install", "git")).changed).toEqual([]);
      const shared = changed.filter((path) => !path.startsWith(".git/"));
      expect(shared).toContain(file);
      for (const path of shared) {
        for (const local of [dirname(COMMAND), process.execPath, project.root])
          expect(project.read(path)).not.toContain(local);
      }
      project.git("add", ...shared);
      project.git("commit", "--no-verify", "-m", "Install");
      expect((await expectToBite(project)).text).toContain("theirs");

      // The manager now writes both hook files itself, as it does for a teammate.
      run(
        ...setUp,
        ...(name === "pre-commit" ? ["--overwrite", "-t", "pre-commit", "-t", "commit-msg"] : []),
      );
      project.stage({ "notes.txt": "risky\n" });
      expect(await gitCommit(project, "Risk it")).toMatchObject({
        code: 1,
        text: expect.stringContaining("Split the change."),
      });
      expect(judge.requests.at(-1).body.state.title).toBe("Risk it");
      const { findings } = await project.json("doctor");
      expect(
        findings
          .filter(({ about }) => about === "ui")
          .map(({ detail }) => detail)
          .join(" "),
      ).toMatch(/bounced.*landed/);

      await project.rubric("install", "git", "--remove");
      expect(project.read(file)).toBe(text);
      expect(project.has("rubrics/hook.sh")).toBe(false);
    },
  );
}

test.for([
  "",
  "# only a comment",
  "---\nother: 1\n",
  "a:\n",
  "a:\n  b:\nother: 1\n",
  "a:\r\n  parallel: true\r\n",
  "a:\n  b:\n    lint:\n      run: |\n        one\n        two\n\n# next\nother: [1,\n  2]\n",
])("an entry joins the YAML %j and leaves no trace", (text) => {
  const edited = withYamlBlock(text, "x.yml", ["a", "b"], { ours: 1 });
  const before = parse(text);
  expect(parse(edited)).toEqual({ ...before, a: { ...before?.a, b: { ...before?.a?.b, ours: 1 } } });
  expect(withoutBlocks(edited, "x.yml")).toBe(text);
});

test("YAML that cannot take a block is left alone, with the lines to add", async ({ project }) => {
  project.write({ "lefthook.yml": "pre-commit: { commands: {} }\n" });
  const { code, text } = await project.rubric("install", "git");
  expect([code, project.read("lefthook.yml")]).toEqual([2, "pre-commit: { commands: {} }\n"]);
  expect(text).toContain("run: sh rubrics/hook.sh pre-commit");
});
