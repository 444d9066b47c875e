import fc from "fast-check";
import { expect } from "vitest";
import { sampleOf } from "@/lib/importers/specs/sample";
import { test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const CASES = "labeled-sets/s/cases.jsonl";
const LABELS = "labeled-sets/s/labels.jsonl";
const importing = (project, ...flags) =>
  project.json("import", "specs", "--set", "s", "--glob", "test/**", ...flags);

test("merged tests are presumed good unless that is turned off, and never over a person", async ({
  project,
}) => {
  const commit = project.commit("Add", { "test/a_test.rb": testFile(goodTest("a"), thinTest("b")) });
  expect(await importing(project, "--no-presume-good")).toMatchObject({ added: 2, labelled: 0 });
  await project.rubric("label", "s", project.lines(CASES)[1].id, "fail");
  expect(await importing(project)).toMatchObject({ added: 0, labelled: 2 });
  expect((await project.json("cases", "s")).cases).toMatchObject([
    { label: "pass", source: "history", note: expect.stringContaining(commit.slice(0, 9)) },
    { label: "fail", source: "person" },
  ]);
});

test("a mutant is marked, labelled by rule and grouped with its original", async ({ project }) => {
  project.commit("Add", { "test/a_test.rb": testFile(goodTest("a"), thinTest("b")) });
  expect(await importing(project, "--mutants")).toMatchObject({
    added: 3,
    skipped: [{ where: "test/a_test.rb:7" }],
  });
  const [original, , mutant] = project.lines(CASES);
  expect(mutant).toMatchObject({
    group: original.group,
    state: { code: 'test "a" do\n  visit cart_path\nend' },
    origin: { kind: "mutant", synthetic: true, original: original.id },
  });
  expect(project.lines(LABELS).at(-1)).toMatchObject({ case: mutant.id, label: "fail", source: "rule" });
  expect(await importing(project, "--mutants")).toMatchObject({ added: 0, labelled: 0 });
});

test("a strengthened test's earlier form is a suggestion, in its file's group after a rename", async ({
  project,
}) => {
  const others = [goodTest("b"), thinTest("c"), goodTest("d")];
  project.commit("Add", { "old/a_test.rb": testFile(thinTest("a"), ...others) });
  const commit = project.commit("Check the text", { "old/a_test.rb": testFile(goodTest("a"), ...others) });
  project.commit("Reword", { "old/a_test.rb": testFile(goodTest("a"), ...others).replace("Your", "My") });
  project.git("mv", "old", "test");
  project.commit("Move");
  expect(await importing(project, "--earlier", "--depth", "2", "--dry-run")).toMatchObject({ added: 4 });
  expect(await importing(project, "--earlier")).toMatchObject({ added: 5 });
  expect(project.lines(CASES)[4]).toMatchObject({
    group: "test/a_test.rb",
    state: { path: "old/a_test.rb", code: expect.stringMatching(/"a"[\s\S]*assert_current_path/) },
  });
  expect(project.lines(LABELS)[4]).toMatchObject({
    label: "fail",
    suggested: true,
    note: expect.stringContaining(commit.slice(0, 9)),
  });
});

test("only a comment deleted over unchanged code is suggested as bad", async ({ project }) => {
  project.commit("Add", {
    "test/a.rb":
      "# The logo: add one\nn += 1\n# Old way\nsave(1)\n# Sends it\nmail\n# TODO: tidy\ntidy\nx = 1 # set x\n",
  });
  project.commit("Tidy", { "test/a.rb": "n += 1\nsave(2)\n# The bank wants a copy\nmail\ntidy\nx = 1\n" });
  expect(await importing(project, "--subject", "comment", "--no-deleted")).toMatchObject({
    added: 1,
    labelled: 0,
  });
  await importing(project, "--subject", "comment");
  const [, ...deleted] = project.lines(CASES);
  expect(deleted.map(({ state }) => state.comment)).toEqual(["# The logo: add one", "# set x"]);
  expect(project.lines(LABELS)).toMatchObject(
    deleted.map(({ id }) => ({ case: id, label: "fail", suggested: true })),
  );
  expect(await importing(project, "--subject", "comment", "--mutants")).toMatchObject({ code: 2 });
});

test("as cases are added, no old case enters a sample", () => {
  const codes = fc.uniqueArray(fc.string(), { minLength: 2 });
  fc.assert(
    fc.property(codes, fc.integer({ min: 1, max: 5 }), fc.string(), (all, sample, seed) => {
      const grown = all.map((code) => ({ case: { state: { code } } }));
      const before = sampleOf(grown.slice(1), { sample, seed });
      const after = sampleOf(grown, { sample, seed });
      expect(after).toHaveLength(Math.min(sample, all.length));
      expect([grown[0], ...before]).toEqual(expect.arrayContaining(after));
    }),
    { seed: 1 },
  );
});

test("the seed chooses the sample", async ({ project }) => {
  project.commit("Add", { "test/a_test.rb": testFile(...[..."abcdefghijkl"].map(goodTest)) });
  expect(await importing(project, "--sample", "4")).toMatchObject({ added: 4 });
  expect(await importing(project, "--sample", "6")).toMatchObject({ added: 2, unchanged: 4 });
  expect((await importing(project, "--sample", "6", "--seed", "other")).added).toBeGreaterThan(0);
});

test("the set's rubric chooses the subject, and another one is warned of", async ({ project }) => {
  project.writeRubric("s", { subject: "comment" });
  project.commit("Add", { "test/a_test.rb": `# Covers the cart\n${testFile(goodTest("a"))}` });
  expect(await importing(project)).toMatchObject({ added: 1, warnings: [] });
  expect(project.lines(CASES)[0].state.comment).toBe("# Covers the cart");
  expect((await importing(project, "--subject", "test", "--dry-run")).warnings).toEqual([
    expect.stringContaining('The rubric "s" judges comments'),
  ]);
});
