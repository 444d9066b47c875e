import { expect } from "@playwright/test";
import { testFile } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

test("a challenge is written, scored, rolled out, and shown on a verdict", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = ({ code }, question) =>
    code.includes(JSON.stringify(question).includes("helper") ? "see_cart" : "assert_text") ? 0.9 : 0.1;
  project.writeRubric("ui");
  project.writeSet("ui", [
    { code: "assert_text", label: "pass" },
    { code: "see_cart", label: "pass" },
    { code: "assert_current_path", label: "fail" },
  ]);
  await project.rubric("run", "ui");
  project.writeRubric("ui", {
    variants: [{ id: "first", statement: "The test asserts visible text.", threshold: 0.5 }],
  });

  await visit("/rubrics/ui/monitor/challenge");
  await button(page, "Write a challenge").click();
  await page.getByRole("textbox", { name: "Statement" }).fill("It calls a helper that asserts text.");
  await button(page, "Score").click();
  await expect(page.getByRole("row", { name: /False rejections/ })).toContainText("1 of 1");
  await expect(page.getByRole("region", { name: "Rejections" })).toContainText("rightly refuted");
  await page.getByRole("slider").press("ArrowRight");
  await expect.poll(() => project.read("rubrics/ui/rubric.yaml")).toContain("threshold: 0.51");

  await project.rubric("publish", "ui", "--variant", "first");
  await button(page, /3\. enforce/).click();
  await expect.poll(() => project.read("rubrics/ui/release.yaml")).toContain("challenge: enforce");
  await expectAccessible(page);

  project.stage({ "cart_test.rb": testFile('  test "lists" do\n    see_cart\n  end\n') });
  expect((await project.rubric("check")).code).toBe(0);
  await visit("/rubrics/ui/monitor");
  await expect(page.getByRole("region", { name: "Verdict", exact: true })).toContainText(
    "so it does not block",
  );
});
