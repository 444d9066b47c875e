import { expect } from "@playwright/test";
import { checkTests } from "../tests/support/logged-checks";
import { mixedCases } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

test("scores that pile up lead to a blind audit, whose figures a renewal attaches", async ({
  page,
  project,
  judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(20));
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5", "--mode", "shadow");
  const usual = judge.score;
  judge.score = (state) =>
    state.code.includes("Your cart") ? 0.53 : state.code.includes("page 2") ? 0.2 : usual(state);
  await checkTests(project, { good: 24, thin: 2 });

  await visit("/rubrics/ui/monitor/drift");
  await expect(page.getByText("Scores pile up")).toBeVisible();
  await button(page, "Verify").click();
  await expect(page.getByRole("row", { name: /c2/ })).toContainText("0.200");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Audit what passed" }).click();
  await button(page, "Draw a sample").click();
  await page.getByLabel("Passes").fill("3");
  await page.getByLabel("Rejections to mix in").fill("1");
  await page.getByRole("button", { name: "Draw", exact: true }).click();
  async function rate() {
    for (const left of [4, 3, 2, 1]) {
      await expect(page.getByText(`Subject ${5 - left} of 4, ${left} left`)).toBeVisible();
      const code = await page.getByRole("region", { name: "Code" }).innerText();
      await page.keyboard.press(code.includes("thin") ? "b" : "g");
    }
    await page.keyboard.press("f");
    await button(page.getByRole("dialog"), "Finish").click();
  }
  await expect(page.getByText("4 left")).toBeVisible();
  await expectAccessible(page);
  await rate();
  const found = page.getByRole("region", { name: "What people found" });
  await expect(found).toContainText("3 of 3 (29% to 100%)");

  await page.getByLabel("Rating as").fill("Second");
  await page.keyboard.press("Enter");
  await expect(found).toBeHidden();
  await rate();
  await expect(found).toContainText("kappa 1.00");
  await project.rubric("release", "ui", "--renew");
  await expect(page.getByRole("region", { name: /Attached to the release/ })).toContainText("3 of 3");
  await expectAccessible(page);
});
