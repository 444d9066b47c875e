import { expect } from "@playwright/test";
import { claude, isolateAgents, jsonl } from "../tests/support/claude-transcript";
import { goodTest, testFile, thinTest } from "../tests/support/project";
import { test as base, button, expectAccessible } from "./workbench";

const test = base.extend({
  project: async ({ project }, use) => {
    isolateAgents(project);
    await use(project);
  },
});

test("from past sessions to a preview, a census and a new rubric", async ({ page, project, visit }) => {
  const [before, after] = [testFile(thinTest("cart")), testFile(goodTest("cart"))];
  project.write({
    "home/.claude/projects/shop/a.jsonl": jsonl(
      claude(project.root).correct("test/cart_test.rb", before, "Assert the <b>heading</b>", after),
    ),
  });
  await visit("/import?from=sessions&set=ui");
  await button(page, "Preview").click();
  await expect(page.getByText("Would add 2 cases, 0 labels and 2 suggestions")).toBeVisible();
  await expect(page.getByRole("region", { name: "Code" })).toContainText("Assert the <b>heading</b>");
  await expectAccessible(page);

  await button(page, "Back to the census").click();
  await button(page, "Take a census").click();
  const theme = page.getByRole("region", { name: "Tests" });
  await expect(theme).toContainText("1 correction in 1 session");
  await expectAccessible(page);

  await page.reload();
  await button(theme, "Start a rubric").click();
  await button(page, "Create the rubric and its set").click();
  await expect(page.getByRole("link", { name: "Confirm the suggestions" })).toHaveAttribute(
    "href",
    "/sets/tests",
  );
  expect(project.read("rubrics/tests/rubric.yaml")).toContain("subject: test");
  expect(project.lines("labeled-sets/tests/labels.jsonl").map(({ label }) => label)).toEqual([
    "fail",
    "pass",
  ]);
});
