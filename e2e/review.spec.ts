import { expect } from "@playwright/test";
import { mixedCases } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

test("steps through wrong verdicts, worst first, beside two wordings", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = ({ code }, { instructions }) => (instructions.includes("very") ? 0.7 : Number(code.slice(3)));
  project.writeRubric("ui", {
    variants: [
      { id: "first", statement: "It is good.", threshold: 0.5 },
      { id: "second", statement: "It is very good.", threshold: 0.5 },
    ],
  });
  project.writeSet("ui", [
    { code: "at 0.4", label: "pass" },
    { code: "at 0.2", label: "pass" },
    { code: "at 0.8", label: "fail" },
  ]);
  await project.rubric("run", "ui");
  await visit("/rubrics/ui/review?variant=first");

  const code = page.getByRole("region", { name: "Code" });
  await expect(code).toContainText("at 0.2");
  const scores = page.getByRole("list", { name: "Scores" });
  await expect(scores).toContainText(/first.*0.200.*fails.*second.*0.700.*passes/);
  const second = page.getByRole("region", { name: "Wording second" });
  await expect(second.locator("mark")).toHaveText("very");
  await page.keyboard.press("j");
  await expect(code).toContainText("at 0.4");
  await button(page, "Misses 1").click();
  await expect(code).toContainText("at 0.8");
  await expectAccessible(page);
});

test("a case is pinned, annotated and relabelled, and an edit is tried on it before it is kept", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = ({ code }, { criteria }) =>
    /assert_text/.test(code) || (criteria?.true && code.includes(criteria.true)) ? 0.9 : 0.1;
  project.writeRubric("ui", { variants: [{ id: "first", statement: "It is good.", threshold: 0.5 }] });
  project.writeSet("ui", [
    { code: "visit staff\nhave_section", label: "pass" },
    { code: "visit staff\nassert_text", label: "pass" },
    { code: "visit cart\nassert_text", label: "fail" },
    { code: "visit cart", label: "fail" },
  ]);
  await project.rubric("run", "ui");
  await visit("/rubrics/ui/review");
  await expect(page.getByRole("region", { name: "Similar case" })).toContainText(/staff.*assert_text/);
  await page.keyboard.press("p");
  await expect(button(page, "Pinned 1")).toBeVisible();
  await page.keyboard.press("n");
  await page.keyboard.type("Our helper\n");
  await expect
    .poll(() => project.lines("labeled-sets/ui/labels.jsonl").at(-1))
    .toMatchObject({ case: "c0", note: "Our helper", pinned: true, sawScore: true });

  judge.requests.length = 0;
  await page.keyboard.press("w");
  await page.getByLabel("True when, line 1").fill("have_section");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("listitem", { name: "your edit" })).toContainText(/0.900.*passes/);
  expect(judge.requests).toHaveLength(1);
  await expectAccessible(page);
  await button(page, "Keep and score all").click();
  await expect(page.getByLabel("Variant", { exact: true })).toHaveValue("first-2");
  await expect(button(page, "Fixed 1")).toBeVisible();
  await expect(page.getByRole("img", { name: "Scores of 4 cases" })).toBeVisible();

  await page.getByLabel("Variant", { exact: true }).selectOption("first");
  await button(page, "Misses 1").click();
  await expect(page.getByRole("region", { name: "Code" })).toContainText("cart");
  await page.keyboard.press("g");
  await expect(button(page, "Misses 0")).toBeVisible();
  await expect(page.getByRole("region", { name: "Code" })).toContainText("cart");
});

test("an earlier wording shows its results and is restored", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  await visit("/rubrics/ui");
  await page.getByLabel("Statement").fill("Something else.");
  await button(page, "Earlier wordings").click();
  await expect(page.getByRole("dialog")).toContainText(/asserts visible text.*AUC 1.000/);
  await button(page, "Restore").click();
  await expect(page.getByLabel("Statement")).toHaveValue("The test asserts visible text.");
});
