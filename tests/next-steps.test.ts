import { expect } from "vitest";
import { test } from "./support/fixtures";
import { goodTest, mixedCases, testFile } from "./support/project";

const hintsOf = ({ stdout }) => stdout.split("Next:\n")[1]?.match(/(?<=^ {2}rubric ).*/gm) ?? [];
const wordsOf = (hint) => hint.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));

test("the hints alone lead from init to installed hooks", async ({ project, judge: _judge }) => {
  const tests = Array.from({ length: 24 }, (_, index) => [
    `test/system/cart${index}_test.rb`,
    testFile(goodTest(`opens ${index}`)),
  ]);
  project.commit("Add tests", Object.fromEntries(tests));
  const follow = async (result, command) => {
    const hint = hintsOf(result).find((each) => each.startsWith(command));
    expect(hint, result.text).toBeDefined();
    const next = await project.rubric(...wordsOf(hint));
    expect(next.code, next.text).toBe(0);
    return next;
  };

  const imported = await follow(await project.rubric("init", "--no-examples"), "import");
  await follow(await follow(imported, "report"), "run");
  const published = await follow(await follow(imported, "report"), "publish");
  expect((await follow(published, "install")).stdout).toContain("rubric doctor");
  const again = await project.rubric("publish", "visible-assertions", "--variant", "vague");
  expect([again.code, again.stdout], again.text).toEqual([0, expect.stringContaining("Published v2")]);
  expect(hintsOf(again)).toEqual([]);
});

test("an import into a set that no rubric uses says so", async ({ project }) => {
  project.write({ "a.csv": "code,label\nx,pass\n", "rubrics/broken/rubric.yaml": "{" });
  const { code, stdout } = await project.rubric("import", "file", "a.csv", "--set", "stray");
  expect([code, stdout]).toEqual([0, expect.stringContaining("No rubric uses this set yet")]);
});

test("an empty review list points to one that has cases", async ({ project, judge: _judge }) => {
  project.writeRubric("ui", { variants: [{ id: "first", statement: "It asserts text.", threshold: 0 }] });
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  expect(hintsOf(await project.rubric("review", "ui"))).toEqual(["review ui --variant first --list miss"]);
});
