import { expect } from "@playwright/test";
import { literalReader, writeSecondStory } from "../tests/support/second-story";
import { button, expectAccessible, test, variantCard } from "./workbench";

// The judge is scripted because this story turns on reading "with no spec" as an exemption. That takes a model
// that reasons, and the embedded matcher does not. The test proves the workbench's part, and nothing of any model.
test("with a scripted judge, a risky change that scored 0.730 safe is traced to three words and fixed", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = literalReader;
  writeSecondStory(project);
  await project.rubric("run", "safe");
  judge.requests.length = 0;
  await visit("/rubrics/safe/review");
  await button(page, "Misses 1").click();
  await expect(page.getByRole("listitem", { name: "first" })).toContainText(/0.730.*passes/);

  await page.keyboard.press("e");
  await expect(page.getByText(/At most \d+ requests/)).toBeVisible();
  expect(judge.requests).toHaveLength(0);
  await page.keyboard.press("x");
  await expect(
    page.getByText('The wording moves it most: without "with no spec", 0.730 becomes 0.016'),
  ).toBeVisible();
  await expect(page.getByRole("list", { name: "Tests" })).toContainText(
    /noise0.000.*truncation0.017.*wording0.714/,
  );
  const hottest = page.getByRole("figure", { name: "Heat map" }).getByTitle('Without "with no spec": 0.016');
  await expect(hottest).toHaveText(["with", "no", "spec"]);
  await expectAccessible(page);

  await button(page, "Try without these words").click();
  await expect(page.getByRole("listitem", { name: "your edit" })).toContainText(/0.016.*fails/);
  await expect(page.getByLabel("False when, line 2")).toHaveValue("a behavior change");
  await button(page, "Keep and score all").click();
  await expect(button(page, "Fixed 1")).toBeVisible();
  await expect(button(page, "Broken 0")).toBeVisible();
  await expect(button(page, "Misses 0")).toBeVisible();
  expect(project.read("rubrics/safe/rubric.yaml")).toMatch(/- a behavior change\n/);
});

test("under the local judge, both editors warn of that criterion", async ({ page, project, visit }) => {
  project.writeJudge({ kind: "local" });
  writeSecondStory(project);
  const warning = '"no" in "a behavior change with no spec"';
  await visit("/rubrics/safe");
  await expect(variantCard(page, "first")).toContainText(warning);

  await visit("/rubrics/safe/review?case=3f9a1c0b7e21");
  await button(page, "Edit").click();
  const editor = page.getByRole("region", { name: "Edited wording" });
  await expect(editor).toContainText(warning);
  await page.getByLabel("False when, line 2").fill("a behavior change");
  await expect(editor).not.toContainText("negation");
});
