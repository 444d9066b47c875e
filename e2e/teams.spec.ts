import { expect } from "@playwright/test";
import { mixedCases, testFile, thinTest } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

async function publish(project, threshold) {
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", threshold, "--mode", "enforce");
  project.git("add", "-A");
  project.commit(`Publish at ${threshold}`);
}

test.beforeEach(async ({ project, judge: _judge }) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  await publish(project, "0.5");
});

test("a rejection is waived once the release allows it, and the waiver follows its dispute", async ({
  page,
  project,
  visit,
}) => {
  const verdict = async () => (await project.json("check", "a.rb")).results[0].verdict;
  const waiveIt = page.getByRole("checkbox", { name: "Also waive it" });
  project.stage({ "a.rb": testFile(thinTest("goes")) });
  await project.rubric("check");
  await visit("/rubrics/ui/monitor");
  await button(page, "Dispute").click();
  await expect(page.getByLabel("Why")).toBeVisible();
  await expect(waiveIt).toHaveCount(0);

  await visit("/rubrics/ui/versions");
  await page.getByRole("checkbox", { name: "Let people waive" }).click();
  await expect(page.getByRole("checkbox", { name: "Let people waive" })).toBeChecked();
  await visit("/rubrics/ui/monitor");
  await button(page, "Dispute").click();
  await page.getByLabel("Why").fill("It is a redirect test.");
  await waiveIt.check();
  await expectAccessible(page);
  await button(page, "Waive and dispute").click();
  await expect(page.getByText("waived", { exact: true })).toBeVisible();
  expect(project.git("diff", "--cached", "--name-only")).toContain("rubrics/ui/waivers.jsonl");
  expect((await project.json("check")).results).toMatchObject([{ verdict: "advisory" }]);

  await button(page, "Overrule").click();
  await expect(page.getByText("waiver ended")).toBeVisible();
  expect(await verdict()).toBe("fail");
  await button(page, "Undo").click();
  await expect(page.getByText("waived", { exact: true })).toBeVisible();
  await button(page, "Redo").click();
  await expect(page.getByText("waiver ended")).toBeVisible();
  await button(page, "Confirm and pin").click();
  await expect(page.getByText("waived", { exact: true })).toBeVisible();
  expect(await verdict()).toBe("advisory");
});

test("two branches that both published v2 keep both, and so does a copied file", async ({
  page,
  project,
  visit,
}) => {
  project.git("switch", "-qc", "theirs");
  await publish(project, "0.4");
  project.git("switch", "-q", "main");
  await publish(project, "0.7");
  expect(() => project.git("merge", "theirs")).toThrow();

  await visit("/");
  await page.getByRole("link", { name: "keep both in the app" }).click();
  const card = page.getByRole("region", { name: "Versions with one number" });
  await expect(card).toContainText("Two versions are both v2");
  await expectAccessible(page);
  await button(card, "Keep both").click();
  await expect(card).toContainText("The other v2 is now v3. v2 is live.");
  await expect(page.getByRole("region", { name: "Version 3" })).toContainText("0.4");
  project.commit("Merge");
  expect(project.git("status", "--porcelain")).toBe("");

  project.write({ "rubrics/ui/versions/v4.json": project.read("rubrics/ui/versions/v1.json") });
  await button(card, "Keep both").click();
  await expect(card).toContainText("The other v1 is now v4.");
});
