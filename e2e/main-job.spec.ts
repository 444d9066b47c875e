import { expect } from "@playwright/test";
import { goodTest, testFile, thinTest } from "../tests/support/project";
import { button, expectAccessible, test, variantCard } from "./workbench";

const PAGES = ["cart", "orders", "profile", "search", "invoices", "reports"];

test("from an untouched repository to a bounced spec, with the real local model", async ({
  page,
  project,
  visit,
}) => {
  project.commit("Start");
  PAGES.forEach((name, index) => {
    const source = testFile(goodTest(`shows the ${name}`), thinTest(`opens the ${name}`)).replaceAll(
      "cart",
      name,
    );
    project.commit(`Test the ${name} (#${index + 1})`, { [`test/system/${name}_test.rb`]: source });
  });

  await visit("/");
  await page.getByLabel("Include its model-labelled examples").uncheck();
  await expectAccessible(page);
  await button(page, "Create the rubric").click();

  await expect(page.getByLabel("Files")).toHaveValue("test/system/**/*_test.rb");

  await page.getByLabel("Presume that merged code is good").uncheck();
  await button(page, "Preview").click();
  await expect(page.getByText("Would add 12 cases")).toBeVisible();
  expect(project.has("labeled-sets")).toBe(false);
  await expectAccessible(page);
  await button(page, /^Import$/).click();
  await page.getByRole("link", { name: "Label them" }).click();

  const code = page.getByRole("region", { name: "Code" });
  for (let done = 1; done <= 12; done++) {
    await expect(code).toContainText("visit");
    await page.keyboard.press((await code.innerText()).includes("assert_text") ? "g" : "b");
    await expect(page.getByText(`${done} of 12 labelled`)).toBeVisible();
  }
  await expectAccessible(page);

  await visit("/import?from=prs&set=merges");
  await button(page, /^Import$/).click();
  await expect(page.getByText("Added 6 cases")).toBeVisible();

  await visit("/rubrics/visible-assertions");
  await expect(page.getByText(/12 requests, about [\d,]+ tokens, free/).first()).toBeVisible();
  await button(page, "Score all").click();
  await expect(page.getByText("Everything is scored.")).toBeVisible({ timeout: 120_000 });
  await expect(page.getByText("all-MiniLM-L6-v2@")).toBeVisible();
  const card = variantCard(page, "named-calls");
  await expect(card).toContainText("AUC 1.000");
  await expectAccessible(page);

  await button(card, /^▲ \d+ good/).click();
  await expect(page.locator("[data-matched]").filter({ hasText: 'assert_text "Your' })).toBeVisible();
  await page.keyboard.press("Escape");

  await button(page, "Publish").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Variant").selectOption("named-calls");
  await button(dialog, "Publish").click();
  await dialog.getByRole("link", { name: "Install a hook" }).click();
  await expect(page.getByRole("region", { name: "Version 1" })).toContainText("live");
  await expectAccessible(page);

  project.stage({ "test/system/checkout_test.rb": testFile(thinTest("checks out")) });
  expect(await project.rubric("check")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL[\s\S]*Add an assertion/),
  });
  project.stage({ "test/system/checkout_test.rb": testFile(goodTest("checks out")) });
  expect(await project.json("check")).toMatchObject({ code: 0, results: [{ verdict: "pass" }] });
});
