import { expect } from "vitest";
import { test } from "./support/fixtures";
import { goodTest, mixedCases, testFile } from "./support/project";

const HELD = "test/held_test.rb";
const openings = (project) =>
  project
    .lines("rubrics/ui/events.jsonl")
    .flatMap(({ kind, through }) => (kind === "holdout-opened" ? through : []));
const splitOf = async (project, id) =>
  (await project.json("cases", "ui")).cases.find((each) => each.id === id).split;

/** One case of the holdout, which is also in the repository, and which alone scores 0.731. */
async function holdOut({ project, judge }) {
  judge.score = (state) =>
    JSON.stringify(state).includes("unseen")
      ? 0.731
      : JSON.stringify(state).includes("assert_text")
        ? 0.9
        : 0.1;
  project.writeRubric("ui", { applies: { include: ["test/**"] } });
  project.commit("Add a test", { [HELD]: testFile(goodTest("unseen")) });
  const [{ id, state }] = (await project.json("import", "specs", "--set", "ui", "--glob", HELD, "--dry-run"))
    .sample;
  project.writeSet("ui", [...mixedCases(6), { id, state, split: "holdout" }]);
  project.write({
    "labeled-sets/ui/cases.jsonl": project
      .read("labeled-sets/ui/cases.jsonl")
      .replace(`"group":"${id}"`, `"group":"${HELD}"`),
  });
  await project.rubric("run", "ui");
  return id;
}

test("no command shows a holdout score without recording an opening", async ({ project, judge }) => {
  const id = await holdOut({ project, judge });
  await project.rubric("label", "ui", id, "pass");
  const unopening = [
    ["run", "ui"],
    ["report", "ui", "--show", "all"],
    ["scan", "ui"],
    ["review", "ui"],
    ["explain", "ui", id],
    ["conventions", "ui"],
    ["improve", "ui"],
    ["wordings", "ui"],
    ["cases", "ui"],
    ["cases", "ui", "--queue"],
    ["set", "ui"],
    ["export", "ui"],
  ];
  for (const command of unopening)
    expect((await project.rubric(...command, "--json")).text, command[0]).not.toContain("0.731");
  expect(openings(project)).toEqual([]);
  for (const command of [
    ["try", "ui", HELD],
    ["export", "ui", "--holdout"],
    ["report", "ui", "--split", "holdout"],
  ])
    expect((await project.rubric(...command, "--json")).text, command[0]).toContain("0.731");
  expect(openings(project)).toEqual(["try", "export", "report"]);
  expect(await splitOf(project, id)).toBe("holdout");
});

test("a preview is an opening when it shows a holdout score that the version does not hold", async ({
  project,
  judge,
}) => {
  await holdOut({ project, judge });
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");
  expect((await project.rubric("preview", "ui", "--json")).text).toContain("0.731");
  expect(openings(project).at(-1)).toBe("preview");
});

test.for([
  ["saved by try", () => ["try", "ui", HELD, "--save", "pass"]],
  ["pinned", (id) => ["label", "ui", id, "pass", "--pin"]],
])("a case that was %s is tune for good", async ([, command], { project, judge }) => {
  const id = await holdOut({ project, judge });
  await project.rubric(...command(id));
  expect(await splitOf(project, id)).toBe("tune");
  await project.rubric("undo", "ui");
  expect(await splitOf(project, id)).toBe("tune");
  expect(openings(project)).toEqual([]);
});
