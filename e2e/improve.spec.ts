import { expect } from "@playwright/test";
import { knowsNamedHelpers, teamSpecs } from "../tests/support/team-specs";
import { button, expectAccessible, test } from "./workbench";

test("a search shows its progress and its log, and a survivor opens in Review (scripted judge)", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = knowsNamedHelpers;
  project.writeRubric("ui");
  project.writeSet("ui", teamSpecs());
  await project.rubric("run", "ui");
  await visit("/rubrics/ui/improve");
  await expect(page.getByRole("listitem", { name: "have_section" })).toContainText("6 of 6");

  let release = () => undefined;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  judge.intercept = () => held;
  await page.getByLabel("Requests").fill("200");
  await button(page, "Improve").click();
  await expect(page.getByRole("progressbar", { name: "of 200 requests" })).toBeVisible();
  release();

  const accepted = page.getByRole("region", { name: "Accepted" });
  await expect(accepted).toContainText(/It calls have_section.*errors 6 → 0/);
  await expect(page.getByRole("region", { name: "Rejected" })).toContainText(
    /have_current_path.*hardest cases/,
  );
  await expectAccessible(page);
  await accepted.getByRole("link", { name: "first-improved" }).click();
  await expect(page.getByLabel("Against")).toHaveValue("first");
  await expect(button(page, "Fixed 6")).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(accepted).toContainText("first-improved");
});
