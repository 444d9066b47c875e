import { expect } from "@playwright/test";
import { teamSpecs } from "../tests/support/team-specs";
import { button, expectAccessible, test } from "./workbench";

const scoreIn = async (line) => Number((await line.innerText()).match(/\d\.\d{3}/)[0]);

test("a good spec is rejected for using the team's helper, and naming it is the fix (real local model)", async ({
  page,
  project,
  visit,
}) => {
  const wording = {
    statement: "This test asserts something that a user can see on the page.",
    trueWhen: ["have_content"],
    falseWhen: ["have_current_path"],
  };
  project.writeRubric("ui", { variants: [{ id: "first", ...wording, threshold: 0.5 }] });
  project.writeSet("ui", teamSpecs());
  expect((await project.json("run", "ui")).model).toContain("MiniLM");

  await visit("/rubrics/ui/review");
  await expect(button(page, "False rejections 6")).toBeVisible();
  await expect(page.getByRole("region", { name: "Code" })).toContainText('have_section "Employees"');
  await expect(page.getByRole("region", { name: "Similar case" })).toContainText("have_content");
  const before = page.getByRole("listitem", { name: "first", exact: true });
  await expect(before).toContainText("fails");

  await page.keyboard.press("c");
  const convention = page
    .getByRole("list", { name: "In good cases that fail" })
    .getByRole("listitem")
    .first();
  await expect(convention).toContainText(/^have_section.*6 of 6 such cases.*0 of 6 bad ones/);
  await expectAccessible(page);
  await button(convention, "Try in True when").click();
  const after = page.getByRole("listitem", { name: "your edit" });
  await expect(after).toContainText("passes");
  expect(await scoreIn(after)).toBeGreaterThan(await scoreIn(before));

  await button(page, "Keep and score all").click();
  await expect(button(page, "Fixed 6")).toBeVisible();
  await expect(button(page, "Broken 0")).toBeVisible();
});
