import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { versionHash } from "@/lib/rubrics/versions";
import { FROZEN, frozenProject, readingsOf } from "./support/frozen-workspace";

test("a version that records no languages passes over the later ones by name", async () => {
  const { project } = await frozenProject();
  const file = "rubrics/ui/versions/v2.json";
  const version = { ...JSON.parse(project.read(file)), applies: { include: ["test/**"], exclude: [] } };
  project.write({
    [file]: JSON.stringify({ ...version, hash: versionHash(version) }),
    "rubrics/ui/rubric.yaml": project.read("rubrics/ui/rubric.yaml").replace("test/**/*_test.rb", "test/**"),
  });
  const files = {
    "test/A.java": "class A {\n  @Test void a() {}\n}\n",
    "test/B.cs": "class B {\n  [Fact] void B() {}\n}\n",
    "test/CTest.php": "<?php\nclass CTest extends TestCase {\n  function testC() {}\n}\n",
    "test/d.rs": "#[test]\nfn d() {}\n",
  };
  project.stage(files);
  expect(await project.json("check")).toMatchObject({
    code: 0,
    results: [{ gate: { index: 0 } }, { gate: { index: 1 } }],
    skipped: ["Java", "C#", "PHP", "Rust"].map((name, index) => ({
      path: Object.keys(files)[index],
      reason: `this version was published before ${name} could be read; publish again`,
    })),
  });
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", version.variant, "--reason", "More languages");
  expect((await project.rubric("versions", "ui", "--diff", "2", "3")).stdout).toMatch(
    /Languages.*Java, Rust/s,
  );
  expect((await project.json("check")).results.flatMap(({ path }) => path ?? [])).toEqual(Object.keys(files));
});

// Never make the fixture again to get this to pass: users have files just like it.
test("a workspace of format 1 opens whole, with the same ids, splits, figures and verdicts", async () => {
  const { project } = await frozenProject();
  expect(await readingsOf(project)).toMatchObject(
    JSON.parse(readFileSync(`${FROZEN}/readings.json`, "utf8")),
  );
  // Looking at the holdout is an event; nothing else is written again.
  expect(project.git("status", "--porcelain")).toBe("M rubrics/ui/events.jsonl");

  expect(await project.json("import", "file", "labeled-sets/paths/cases.jsonl", "--set", "ui")).toMatchObject(
    {
      added: 0,
      unchanged: 8,
    },
  );
});
