import { expect } from "vitest";
import { readDraft } from "@/lib/rubrics/drafts";
import { saveDraft } from "@/lib/rubrics/save-draft";
import { chosenThreshold, withJudge } from "@/lib/tuning/own-threshold";
import { test } from "./support/fixtures";
import { mixedCases } from "./support/project";

const FIRST = { id: "first", statement: "It is good." };

test.for([
  ["dragged", chosenThreshold(0.8, "scripted-1")],
  ["written by hand", { threshold: 0.8 }],
])("a threshold that was %s stays with its judge", async ([, own], { project, judge }) => {
  const judges = { one: judge.settings, two: { ...judge.settings, model: "two" } };
  project.write({ "rubrics/judges.yaml": JSON.stringify({ judges }) });
  project.writeRubric("ui", { variants: [{ ...FIRST, ...own }] });
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  function choose(name, leftModel) {
    const { rubric, revision } = readDraft(project.root, "ui");
    saveDraft(project.root, "ui", { rubric: withJudge(rubric, name, leftModel), revision });
  }

  choose("two", "scripted-1");
  judge.model = "scripted-2";
  judge.score = ({ code }) => (/assert_text/.test(code) ? 0.3 : 0.1);
  await project.rubric("run", "ui");
  expect(await project.json("report", "ui")).toMatchObject({
    variants: [{ threshold: 0.2, thresholdFrom: "suggested", falseRejections: 0 }],
    stderr: expect.stringContaining("0.800 of first was set for scripted-1"),
  });
  expect(await project.json("publish", "ui", "--variant", "first")).toMatchObject({ threshold: 0.2 });

  choose("one", "scripted-2");
  expect((await project.json("report", "ui")).variants).toMatchObject([
    { threshold: 0.8, thresholdFrom: "variant" },
  ]);
});
