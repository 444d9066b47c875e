import { expect } from "vitest";
import { termsOf } from "@/lib/tuning/conventions/terms";
import { goLive, test } from "./support/fixtures";
import { knowsNamedHelpers, teamSpecs } from "./support/team-specs";

const find = (project, variant = "first") => project.json("conventions", "ui", "--variant", variant);

test("terms are names in code, not words in strings or comments", () => {
  const code = `page.has_text?("not_this") # nor_this\nvisit "/a"\nassert_selector ".b", text: someName\nend`;
  expect([...termsOf({ code }).keys()]).toEqual([
    "has_text?",
    "visit",
    "assert_selector",
    "text:",
    "someName",
  ]);
});

test("the word that declares a test is no term, but the same word as a call is", () => {
  expect([...termsOf({ code: 'test "a" do\n  visit "/a"\nend' }).keys()]).toEqual(["visit"]);
  expect([...termsOf({ code: 'should "a" do\n  row.should("exist")' }).keys()]).toEqual(["should"]);
});

test("finds the helper though the suggested threshold rejects no good case, and reads no holdout case", async ({
  project,
  judge,
}) => {
  judge.score = knowsNamedHelpers;
  project.writeRubric("ui");
  const held = [1, 2, 3].map((n) => ({ code: `held_out_helper(${n})`, label: "pass", split: "holdout" }));
  project.writeSet("ui", [...teamSpecs(), ...held]);
  expect(await find(project)).toMatchObject({ code: 2 });
  await project.rubric("run", "ui");
  expect((await project.json("report", "ui")).variants[0].falseRejections).toBe(0);

  const { conventions } = await find(project);
  expect(conventions.map(({ term, mends }) => [term, mends])).toEqual([
    ["have_section", "false-rejection"],
    ["have_current_path", "miss"],
  ]);
  expect(conventions[0]).toMatchObject({
    side: "trueWhen",
    line: "It calls have_section",
    wronged: { count: 6, of: 6 },
    right: { count: 0, of: 6 },
    opposite: { count: 0, of: 6 },
  });
  expect(conventions[0].examples[0].text).toBe('expect(page).to have_section "Employees"');
});

test("a change's folders are conventions, and passWhen: false turns the sides", async ({
  project,
  judge,
}) => {
  judge.score = () => 0.5;
  project.writeRubric("ui", { subject: "change", passWhen: false });
  const change = (files, label) => ({
    label,
    state: { title: "Edit", files, diff: "+x\n untouched_call(1)" },
  });
  project.writeSet(
    "ui",
    ["a", "b", "c"].flatMap((name) => [change(`docs/${name}.md`, "pass"), change(`db/${name}.rb`, "fail")]),
  );
  await project.rubric("run", "ui");
  expect((await find(project)).conventions).toMatchObject([
    { term: "docs/", kind: "folder", side: "falseWhen" },
    { term: "db/", kind: "folder", side: "trueWhen" },
  ]);
});

test("the live version has conventions too", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.writeSet(
    "ui",
    teamSpecs().map((each) => ({
      ...each,
      state: { code: each.state.code.replace("have_content", "assert_text") },
    })),
  );
  await project.rubric("run", "ui");
  const { conventions, threshold } = await find(project, "@live");
  expect([conventions[0].term, threshold]).toEqual(["have_section", 0.5]);
});
