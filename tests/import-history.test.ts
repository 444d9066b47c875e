import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const CASES = "labeled-sets/s/cases.jsonl";

function mergeTwoPrs(project) {
  project.commit("Start", { "a.txt": "a\n" });
  project.git("checkout", "-qb", "feature");
  project.commit("Work", { "naïve name.rb": "puts 1\n" });
  project.git("checkout", "-q", "main");
  project.commit("Direct commit", { "a.txt": "b\n" });
  project.git(
    "merge",
    "--no-ff",
    "feature",
    "-m",
    "Merge pull request #7 from someone/feature\n\nAdd a feature",
  );
  project.commit("Nothing (#8)");
  return project.commit("Fix (#3) properly (#9)", { "b.txt": "b\n" });
}

test("specs are read at a commit, not from the disk", async ({ project }) => {
  const commit = project.commit("Add", {
    "test/a_test.rb": testFile(goodTest("a"), thinTest("b")),
    "test/helper.rb": "x = 1\n",
  });
  project.commit("Shrink", { "test/a_test.rb": testFile(goodTest("a")) });
  project.write({ "test/a_test.rb": testFile(goodTest("uncommitted")) });
  const args = ["import", "specs", "--set", "s", "--subject", "test", "--glob", "test/**"];
  expect(await project.json(...args, "--dry-run")).toMatchObject({ added: 1 });
  expect(project.has(CASES)).toBe(false);
  expect(await project.json(...args, "--commit", commit)).toMatchObject({
    added: 2,
    skipped: [{ where: "test/helper.rb", reason: "no tests found" }],
  });
  expect(project.lines(CASES)[1]).toMatchObject({
    group: "test/a_test.rb",
    origin: { kind: "spec", commit, line: 7 },
  });
  expect(await project.json(...args)).toMatchObject({ added: 0, unchanged: 1 });
  expect(project.read("labeled-sets/s/.gitattributes")).toBe("*.jsonl merge=union\n");
});

test("merged and squashed PRs come newest first, each against its first parent", async ({ project }) => {
  mergeTwoPrs(project);
  project.git("config", "diff.noprefix", "true");
  expect(await project.json("import", "prs", "--set", "s")).toMatchObject({
    added: 2,
    skipped: [{ where: "PR #8", reason: "changes no file" }],
  });
  expect(project.lines(CASES)).toMatchObject([
    { origin: { kind: "pr", number: 9 }, state: { title: "Fix (#3) properly", files: "b.txt" } },
    {
      origin: { number: 7 },
      state: {
        title: "Add a feature",
        files: "naïve name.rb",
        diff: expect.stringContaining("+++ b/naïve name.rb"),
      },
    },
  ]);
});

test("PRs can be limited or named, and a ref never becomes an option", async ({ project }) => {
  const newest = mergeTwoPrs(project);
  expect(await project.json("import", "prs", "--set", "s", "--limit", "1")).toMatchObject({ added: 1 });
  expect(await project.json("import", "prs", "#7", newest, "--set", "s")).toMatchObject({
    added: 1,
    unchanged: 1,
  });
  expect(await project.json("import", "prs", "404", "--set", "s")).toMatchObject({ code: 2 });
  expect(await project.json("import", "prs", "--branch=--output=written", "--set", "s")).toMatchObject({
    code: 2,
  });
  expect(project.has("written")).toBe(false);
});

test("a shallow clone says so, names the fix, and does not pass its whole tree off as a PR", async ({
  project,
}) => {
  mergeTwoPrs(project);
  project.git("clone", "-q", "--depth", "1", pathToFileURL(project.root).href, "shallow");
  const result = await project.json("import", "prs", "--set", "s", "--repo", "shallow");
  expect(result).toMatchObject({
    added: 0,
    skipped: [{ where: "PR #9" }],
    stderr: expect.stringContaining("git fetch --unshallow"),
  });
});
