import { expect } from "@playwright/test";
import { mixedCases, testFile, thinTest } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

test("versions are compared, previewed, rolled back, promoted and renewed", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  project.commit("Add a thin test", { "a_test.rb": testFile(thinTest("goes")) });
  await project.rubric("run", "ui");
  for (const threshold of ["0.5", "0.05"])
    await project.rubric("publish", "ui", "--variant", "first", "--threshold", threshold, "--mode", "shadow");
  await project.rubric("release", "ui", "--expires", "2020-01-01");
  await visit("/rubrics/ui/versions");
  await expect(page.getByText("This release expired on 2020-01-01")).toBeVisible();
  await expectAccessible(page);

  const dialog = page.getByRole("dialog");
  await button(page, "Compare").click();
  await expect(dialog).toContainText(/at 0.500 or more.*at 0.050 or more.*0 fixed and 2 broken/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page.getByRole("region", { name: "Version 1" }), "Preview on commits").click();
  await button(dialog, "Check them").click();
  await expect(dialog).toContainText(/1 rejected.*Add a thin test.*a_test.rb:2/s);
  await page.keyboard.press("Escape");

  await button(page, "Roll back to this").click();
  await button(page, "3. enforce").click();
  await button(page, "Renew for 90 days").click();
  await expect(page.getByRole("region", { name: "Version 1" })).toContainText("live, enforce");
  expect((await project.rubric("check", "a_test.rb")).code).toBe(1);
});

test("a damaged version spoils only its card, and an unchanged draft is called one", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  for (const threshold of ["0.5", "0.6"])
    await project.rubric("publish", "ui", "--variant", "first", "--threshold", threshold);
  const file = "rubrics/ui/versions/v1.json";
  project.write({ [file]: project.read(file).replace("visible", "hidden") });
  await visit("/rubrics/ui/versions");
  await expect(page.getByRole("region", { name: "Version 1" })).toContainText("does not match its hash");
  await expect(page.getByRole("region", { name: "Version 2" })).toContainText("live, enforce");
  await expectAccessible(page);
  await button(page, "Publish").click();
  await expect(page.getByRole("dialog")).toContainText("Nothing has changed since v2");
});
