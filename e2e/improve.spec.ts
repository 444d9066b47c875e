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
  await expect(accepted).toContainText(/It calls have_section.*6 at threshold .* → 0 at threshold/);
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

test("a judge that refuses is named on Calibrate, Review and Improve, until it answers", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = knowsNamedHelpers;
  judge.intercept = () => ({ status: 400 });
  project.writeRubric("ui");
  project.writeSet("ui", teamSpecs());
  const main = page.getByRole("main");
  await visit("/rubrics/ui");
  await button(page, "Score all").click();
  await expect(main.getByRole("alert")).toContainText(/18 of 18 scores did not come.*400/);

  await visit("/rubrics/ui/review");
  await expect(button(page, "Misses ?")).toBeVisible();
  await expect(main).toContainText("False rejections: unknown");
  judge.intercept = () => undefined;
  await button(page, "Score what is missing").click();
  await expect(button(page, "Misses 6")).toBeVisible();
  await expect(main).not.toContainText("400");

  judge.intercept = () => ({ status: 400 });
  await visit("/rubrics/ui/improve");
  await button(page, "Improve").click();
  await expect(main.getByRole("alert")).toContainText(/The judge failed.*400/);
  judge.intercept = () => undefined;
  await project.rubric("run", "ui", "--fresh");
  await expect(main).toContainText("The last search is out of date");
  await expect(main.getByRole("alert")).toHaveCount(0);
});
