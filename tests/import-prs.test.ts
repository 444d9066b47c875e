import { expect } from "vitest";
import { test } from "./support/fixtures";
import { addFile, casesIn, importPrs, mergePr } from "./support/pr-history";

const BOT = "dependabot[bot] <1+dependabot[bot]@users.noreply.github.com>";

async function places(project, fields) {
  const { sample } = await importPrs(project, fields, { dryRun: true });
  return sample.map(({ headline }) => headline);
}

test("filters choose before the limit counts", async ({ project }) => {
  addFile(project, "One (#1)", {
    path: "app/a.rb",
    date: "2026-01-01T23:30:00-08:00",
    author: "Writer <w@a.example>",
  });
  addFile(project, "Two (#2)", { path: "test/:b.rb", date: "2026-01-02T00:00:00Z" });
  addFile(project, "Three (#3)", { path: "docs/c.md", date: "2026-01-03T00:00:00Z" });
  expect(await places(project, { until: "2026-01-01", limit: 1 })).toEqual(["One"]);
  expect(await places(project, { since: "2026-01-02" })).toEqual(["Three", "Two"]);
  expect(await places(project, { paths: ["**/*.rb", "!test/**"], limit: 1 })).toEqual(["One"]);
  expect(await places(project, { authors: ["WRITER"] })).toEqual(["One"]);
  expect(await places(project, { authors: ["!a.example"] })).toEqual(["Three", "Two"]);
  expect((await importPrs(project, { paths: ["none/**"] })).warnings[0]).toContain("filters");
  await expect(importPrs(project, { since: "2026-02-01", until: "2026-01-01" })).rejects.toThrow("Swap");

  const args = ["import", "prs", "--set", "s"];
  expect(await project.json(...args, "--path", "*/*.rb", "--author", "test")).toMatchObject({ added: 1 });
  expect(await project.rubric(...args, "--since", "2026-02-30")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("since must be a day"),
  });
});

test("the author is the PR's, not the merger, and bots can be left out or capped", async ({ project }) => {
  addFile(project, "Start");
  mergePr(project, 1, "a", "Human", () => addFile(project, "Work", { author: "Writer <w@a.example>" }));
  mergePr(project, 2, "dependabot/npm/a", "Bump fixed by hand");
  mergePr(project, 3, "b", "Bump", () => addFile(project, "Bump", { author: BOT }));
  addFile(project, "Sync (#4)", { author: "Robot <1+team-ci@users.noreply.github.com>" });
  expect(await places(project, { maxBots: 1 })).toEqual(["Sync", "Bump", "Human"]);
  expect(await places(project, { maxBots: 0, botNames: ["!dependabot"] })).toHaveLength(4);
  expect(
    await project.json("import", "prs", "--set", "s", "--no-bots", "--bot", "team-ci", "--limit", "1"),
  ).toMatchObject({
    added: 1,
    skipped: [4, 3, 2].map((number) => ({ where: `PR #${number}`, reason: "opened by a bot" })),
  });
  await importPrs(project);
  expect(casesIn(project).map(({ origin }) => [origin.number, origin.author, origin.bot])).toEqual([
    [1, "Writer", false],
    [4, "Robot", false],
    [3, "dependabot[bot]", true],
    [2, "Test User", true],
  ]);
});

test("a team without PRs is told how to import its commits", async ({ project }) => {
  addFile(project, "First");
  addFile(project, "Second");
  expect(await importPrs(project)).toMatchObject({
    added: 0,
    warnings: [expect.stringContaining("--commits")],
  });
  expect(await places(project, { commits: true })).toEqual(["Second", "First"]);
});

test("a back-merge is no PR, and hides none", async ({ project }) => {
  addFile(project, "Start");
  project.git("branch", "side");
  mergePr(project, 1, "a", "Pushed off the mainline");
  project.git("checkout", "-q", "side");
  addFile(project, "Side");
  project.git("merge", "-q", "main", "-m", "Merge branch 'main' into side");
  expect(await places(project, {})).toEqual(["Pushed off the mainline"]);
  expect((await importPrs(project, { commits: true })).skipped).toMatchObject([
    { reason: "only merges the mainline back in" },
  ]);
});

test("merges of several branches or PRs are skipped", async ({ project }) => {
  addFile(project, "Start");
  for (const branch of ["a", "b"]) {
    project.git("checkout", "-qb", branch, "main");
    addFile(project, branch);
  }
  project.git("checkout", "-q", "main");
  project.git("merge", "-q", "--no-ff", "a", "b", "-m", "Both (#1)");
  addFile(project, "Merge #2 #3");
  expect((await importPrs(project)).skipped.map(({ reason }) => reason)).toEqual([
    "merges several branches at once",
    "merges several PRs at once",
  ]);
});

test("renames, binaries, submodules and hidden files are listed, whatever git's settings", async ({
  project,
}) => {
  const start = project.commit("Start", { "old name.txt": "same\n", ".gitattributes": "hidden.rb -diff\n" });
  project.git("mv", "old name.txt", "neü name.txt");
  project.git("update-index", "--add", "--cacheinfo", `160000,${start},module`);
  const pr = project.commit("Größe (#1)", { "a.png": "\0\x01", "hidden.rb": "x\n" });
  await importPrs(project);
  expect(casesIn(project)[0].state).toMatchObject({
    title: "Größe",
    files: "a.png\nhidden.rb\nmodule\nneü name.txt",
    diff: expect.stringContaining("rename from old name.txt"),
  });

  project.git("replace", "--graft", pr);
  const settings = {
    "diff.external": "false",
    "diff.renames": "false",
    "diff.context": "9",
    "diff.submodule": "log",
    "color.ui": "always",
    "log.showSignature": "true",
    "i18n.logOutputEncoding": "ISO-8859-1",
  };
  for (const setting of Object.entries(settings)) project.git("config", ...setting);
  expect(await importPrs(project)).toMatchObject({ added: 0, unchanged: 1 });
});
