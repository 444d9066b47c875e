import { expect } from "@playwright/test";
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
  await expect(page.getByRole("region", { name: "Wording first" })).toContainText(/0.200.*fails/);
  const second = page.getByRole("region", { name: "Wording second" });
  await expect(second).toContainText(/0.700.*passes/);
  await expect(second.locator("mark")).toHaveText("very");
  await page.keyboard.press("j");
  await expect(code).toContainText("at 0.4");
  await button(page, "Misses 1").click();
  await expect(code).toContainText("at 0.8");
  await expectAccessible(page);
});
