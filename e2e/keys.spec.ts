import { expect } from "@playwright/test";
import { mixedCases } from "../tests/support/project";
import { button, test, variantCard } from "./workbench";

test("keys work after a click on a checkbox, and a long list is one stop for Tab", async ({
  page,
  project,
  visit,
}) => {
  const code = "line\n".repeat(200);
  project.writeSet(
    "ui",
    Array.from({ length: 300 }, (_, index) => ({ code: `case ${index}\n${code}` })),
  );
  await visit("/sets/ui/cases");
  await page.getByLabel("Select case 2", { exact: true }).check();
  await expect(page.getByText("1 selected")).toBeVisible();
  await page.keyboard.press("b");
  await expect(page.getByText("1 selected")).toBeHidden();
  expect(project.lines("labeled-sets/ui/labels.jsonl")).toMatchObject([{ case: "c2", label: "fail" }]);

  await page.keyboard.press("j");
  await expect(button(page, /^case 1$/)).toBeFocused();
  const pane = page.getByRole("region", { name: "Code" });
  await expect(pane).toContainText("case 1");
  await page.keyboard.press("PageDown");
  await expect.poll(() => pane.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(300);
  await page.keyboard.press("Tab");
  await expect(pane).toBeFocused();

  await page.keyboard.press("]");
  await expect(page).toHaveURL(/rules$/);
});

test("what is typed after W goes into the wording, and labels nothing", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui", { variants: [{ id: "first", statement: "It is", threshold: 0.5 }] });
  project.writeSet("ui", [...mixedCases(2), { code: "assert_text 1", label: "fail" }]);
  await project.rubric("run", "ui");
  const labels = project.read("labeled-sets/ui/labels.jsonl");
  await visit("/rubrics/ui/review?panel=conventions");
  await expect(button(page, "Misses 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("region", { name: "Code" })).toBeVisible();
  await page.keyboard.type("w big");
  await expect(page.getByLabel("Statement")).toHaveValue("It is big");
  expect(project.read("labeled-sets/ui/labels.jsonl")).toBe(labels);
});

test("a dialog keeps what was typed through a stray click, and hands the focus back", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  await visit("/rubrics/ui");
  await button(page, "Settings").press("Enter");
  await page.getByLabel("Repair message").fill("Say what is seen.");
  await page.mouse.click(5, 700);
  await page.getByLabel("Repair message").press("Control+Enter");
  await expect(button(page, "Settings")).toBeFocused();
  expect(project.read("rubrics/ui/rubric.yaml")).toContain("Say what is seen.");

  await page.keyboard.press("]");
  await expect(page).toHaveURL(/review$/);
  await page.keyboard.press("[");
  await variantCard(page, "first").getByLabel("Statement").fill("Typed just before Back.");
  await page.goBack();
  await expect.poll(() => project.read("rubrics/ui/rubric.yaml")).toContain("Typed just before Back.");
});
