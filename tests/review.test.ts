import { expect } from "vitest";
import { rewordVariant } from "@/lib/rubrics/put-variant";
import { goLive, test } from "./support/fixtures";

const ids = ({ cases }) => cases.map(({ id }) => id);
const wording = (statement) => ({ statement, trueWhen: [], falseWhen: [] });

test("each list holds its cases worst first, and a false rejection comes with its nearest pass", async ({
  project,
  judge,
}) => {
  judge.score = ({ code }, { instructions }) => Number(code.split(" ")[instructions === "new" ? 0 : 1]);
  project.writeRubric("ui", {
    variants: ["new", "old"].map((id) => ({ id, statement: id, threshold: 0.5 })),
  });
  project.writeSet("ui", [
    { code: "0.4 0.4 visit cart", label: "pass" },
    { code: "0.1 0.9 visit payroll have_section", label: "pass" },
    { code: "0.9 0.1 visit payroll have_text", label: "pass" },
    { code: "0.9 0.9 visit cart", label: "pass" },
    { code: "0.6 0.6", label: "fail" },
    { code: "0.6 0.4" },
    { code: "0.9 0.9 visit payroll have_section", label: "pass", split: "holdout" },
  ]);
  await project.rubric("run", "ui");
  const list = (name) => project.json("review", "ui", "--variant", "new", "--list", name);
  expect(await list("false-rejection")).toMatchObject({
    counts: { "false-rejection": 2, miss: 1, fixed: 1, broken: 1, disagreement: 3 },
    cases: [
      { id: "c1", score: 0.1, againstScore: 0.9, similar: { id: "c2" } },
      { id: "c0", similar: { id: "c3" } },
    ],
  });
  expect([ids(await list("fixed")), ids(await list("broken"))]).toEqual([["c2"], ["c1"]]);
});

test("a draft is compared with the live version after its wording has left the draft", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.writeRubric("ui", { variants: [{ id: "next", statement: "Other.", threshold: 0.95 }] });
  await project.rubric("run", "ui");
  expect(await project.json("review", "ui", "--list", "broken")).toMatchObject({
    against: { id: "@live", rule: { threshold: 0.5 } },
    cases: [{ id: "c0" }, { id: "c2" }],
  });
  expect(await project.json("run", "ui", "--variant", "@live")).toMatchObject({ requests: 0, cached: 4 });
});

test("an earlier wording keeps its results, and can be restored", async ({ project, judge }) => {
  await goLive({ project, judge });
  rewordVariant(project.root, "ui", "first", wording("Something else."));
  const [earlier] = (await project.json("wordings", "ui")).wordings;
  expect(earlier).toMatchObject({ variant: "first", auc: 1, good: 2, bad: 2 });

  await project.rubric("wordings", "ui", "--restore", earlier.key);
  expect(project.read("rubrics/ui/rubric.yaml")).toContain("asserts visible text");
  expect((await project.json("wordings", "ui")).wordings).toMatchObject([
    { question: wording("Something else."), auc: null },
  ]);
  expect(await project.rubric("wordings", "ui", "--restore", "first@0")).toMatchObject({ code: 2 });
});
