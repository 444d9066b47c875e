import { expect } from "@playwright/test";
import { checkLog } from "../tests/support/check-log";
import { mixedCases, testFile, thinTest } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

test("a limit raises an alert on the scoreboard and on Home, where a waiting dispute is the next step", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");
  await visit("/rubrics/ui/monitor/scoreboard");
  await expect(page.getByText("No checks in these weeks")).toBeVisible();

  project.write({ ".rubric/checks.jsonl": checkLog([{ name: "a", verdict: "fail" }, { name: "b" }]) });
  await expect(page.getByRole("region", { name: "Week by week" })).toContainText("1 of 2");
  await expect(page.getByRole("img", { name: "Rejections, week by week" })).toContainText("v1");
  await button(page, "Set limits").click();
  await page.getByLabel("Rejections, at most").fill("7");
  await expectAccessible(page);
  await button(page, "Save the limits").click();
  await expect(page.getByRole("region", { name: "Alerts" })).toContainText("over the limit of 7%");
  expect(project.read("rubrics/ui/release.yaml")).toContain("rejectionRate: 0.07\n");
  await expectAccessible(page);

  project.stage({ "c.rb": testFile(thinTest("goes")) });
  await project.rubric("check");
  await project.rubric("dispute", "--why", "It is a redirect test.");
  await visit("/");
  await expect(page.getByText("This week: 1 check, 1 rejection.")).toBeVisible();
  await expect(page.getByText("1 alert")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Settle 1 dispute" }).click();
  await expect(button(page, "Confirm and pin")).toBeVisible();
});
