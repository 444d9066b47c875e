import { expect } from "@playwright/test";
import { CALLS, LEARNED, thinAndGood, writeRivals } from "../tests/support/rivals";
import { button, expectAccessible, test, variantCard } from "./workbench";

const DRAFT = "rubrics/ui/rubric.yaml";
const adviceOn = (page) => page.getByRole("region", { name: "Advice" });

test("a pattern is typed, a learned model is read and struck, and the simpler is published", async ({
  page,
  project,
  visit,
}) => {
  writeRivals(project, [LEARNED]);
  await visit("/rubrics/ui");
  await expect(adviceOn(page)).toContainText("learned catches 20 of 20 and wrongly blocks 0 of 20.");
  const learned = variantCard(page, "learned");
  await button(learned, "Strike out code:assert_text").click();
  await expect(learned.getByRole("list", { name: "Towards passing" })).not.toContainText("assert_text");
  expect(project.read(DRAFT)).toContain("code:assert_text");
  await button(learned, "Put back code:assert_text").click();
  await expect(learned.getByRole("list", { name: "Towards passing" })).toContainText("assert_text");

  await button(page, "Add a pattern").click();
  const text = variantCard(page, "pattern").getByLabel("Pattern text");
  await text.fill("(?=assert)");
  await text.blur();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("RE2");
  await text.fill("assert_text");
  await text.blur();
  await expect(adviceOn(page)).toContainText("Publish pattern.");
  await expectAccessible(page);

  await button(page, "Publish").click();
  await button(page.getByRole("dialog"), "Publish").click();
  await expect(page.getByRole("dialog")).toContainText("In the holdout, pattern catches 10 of 10");
  await visit("/rubrics/ui/versions");
  await expect(page.getByRole("region", { name: "Version 1" })).toContainText(
    "Passes when it matchesassert_text",
  );
});

test("Review marks what pushes a case, and Improve offers a pattern", async ({ page, project, visit }) => {
  writeRivals(project, [LEARNED]);
  await visit("/rubrics/ui/review?variant=learned&case=c1");
  await expect(page.locator("[data-matched]").filter({ hasText: "▼ assert_current_path" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Towards failing" })).toContainText("assert_current_path");
  await expectAccessible(page);

  await visit("/rubrics/ui/improve");
  await button(page, "Keep as a variant").click();
  await expect(page.getByRole("link", { name: "Kept as proposed" })).toBeVisible();
  expect(project.read(DRAFT)).toContain("fitted: true");
});

test("a holdout below the floor is shown before anything goes live, with warn chosen", async ({
  page,
  project,
  visit,
}) => {
  const cases = thinAndGood().filter(({ split, label }) => split === "tune" || label === "pass");
  writeRivals(project, [CALLS], { cases, floor: { catches: 0.5 } });
  await visit("/rubrics/ui");
  await button(page, "Publish").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, "Publish").click();
  await expect(dialog).toContainText("the holdout has no bad case");
  await expect(dialog.getByLabel("Mode")).toHaveValue("warn");
  expect(project.has("rubrics/ui/release.yaml")).toBe(false);
  await button(dialog, "Publish").click();
  await expect(dialog).toContainText("is live in warn mode");
});
