import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";

test("a rubric and its set are renamed by command, and still go together", async ({
  project,
  judge: _judge,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", [{ code: "x" }]);
  expect(await project.json("rename", "rubric", "ui", "pages")).toMatchObject({
    code: 0,
    rubric: "pages",
    from: "ui",
  });
  expect(await project.json("rename", "set", "ui", "tests")).toMatchObject({ code: 0, set: "tests" });
  expect(await project.json("report", "pages")).toMatchObject({ code: 0 });
  expect(project.read("rubrics/pages/rubric.yaml")).toContain("tests");
  expect((await project.json("rename", "set", "ui", "tests")).error.message).toContain('no labeled set "ui"');
});

test("a live rubric keeps its name, and is deleted only with consent", async ({ project, judge }) => {
  await goLive({ project, judge });
  for (const what of ["rubric", "set"])
    expect(await project.json("rename", what, "ui", "pages")).toMatchObject({
      code: 2,
      error: { code: "conflict" },
    });
  expect((await project.json("remove", "ui", "--rubric")).error.message).toMatch(
    /1 published version.*is live.*--yes/s,
  );
  expect((await project.rubric("remove", "ui", "abcdef", "--rubric", "--yes")).code).toBe(2);
  expect(project.has("rubrics/ui/release.yaml")).toBe(true);

  expect(await project.json("remove", "--rubric", "ui", "--yes")).toMatchObject({ code: 0, deleted: true });
  expect([project.has("rubrics/ui"), project.has("labeled-sets/ui")]).toEqual([false, true]);
});
