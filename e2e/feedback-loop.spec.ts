import { expect } from "@playwright/test";
import { goodTest, start, testFile, thinTest } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

test("with the real local model, a wrongly rejected commit is disputed, and lands under the next version", async ({
  page,
  project,
  visit,
}) => {
  const wording = {
    statement: "The test asserts visible text.",
    trueWhen: ["assert_text"],
    falseWhen: ["assert_current_path"],
  };
  project.writeRubric("ui", { variants: [{ id: "first", ...wording }] });
  project.writeSet(
    "ui",
    ["cart", "shop", "help"].flatMap((name) => [
      { code: goodTest(name), label: "pass" },
      { code: thinTest(name), label: "fail" },
    ]),
  );
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first");
  project.commit("Start");
  await project.rubric("install", "git");

  const commit = () => start("git", ["commit", "-m", "Test the staff page"], { cwd: project.root });
  project.stage({
    "test/staff_test.rb": testFile(
      thinTest("lists the staff").replace("  end", '    have_section "Employees"\n  end'),
    ),
  });
  expect(await commit()).toMatchObject({ code: 1, text: expect.stringContaining("FAIL") });

  await visit("/rubrics/ui/monitor");
  await expect(page.getByRole("region", { name: "Code" })).toContainText("have_section");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("still open");
  await expectAccessible(page);
  await page.keyboard.press("d");
  await page.getByLabel("Why").fill("Our have_section checks a visible heading.");
  await button(page, "Record the dispute").click();
  const stage = page.locator("main [aria-current=step]");
  await expect(stage).toHaveText("✓ Recorded");
  await expectAccessible(page);
  expect((await commit()).code).toBe(1);

  await button(page, "Confirm and pin").click();
  await expect(stage).toHaveText("✓ Confirmed");
  await button(page, "Try it as a variant").click();
  await button(page, "Score what is missing").click();
  await expect(page.getByRole("listitem", { name: "first-2" })).toContainText("passes", { timeout: 60_000 });
  await visit("/rubrics/ui/monitor/disputes");
  await expect(stage).toHaveText("✓ In a draft");

  await project.rubric("run", "ui");
  expect(await project.json("publish", "ui", "--variant", "first-2")).toMatchObject({
    version: 2,
    objections: [],
  });
  await expect(stage).toHaveText("✓ Published");
  expect((await commit()).code).toBe(0);
  expect(project.git("log", "-1", "--format=%s")).toBe("Test the staff page");

  await expect(stage).toHaveText("✓ Changed a verdict");
  const { run } = project.lines(".rubric/checks.jsonl").at(-1);
  await page.getByRole("link", { name: `run ${run}` }).click();
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(
    new RegExp(`passed.*v2, enforce · hook, run ${run}`),
  );
});
