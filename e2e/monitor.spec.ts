import { expect } from "@playwright/test";
import { checkLog } from "../tests/support/check-log";
import { mixedCases, testFile, thinTest } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

async function publish(project, fields = {}) {
  project.writeRubric("ui", fields);
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");
  project.commit("Start");
}

test("a merge rubric asks for review on every screen, and an expired release is not in force", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  await publish(project, { role: "merge", subject: "change" });
  project.stage({ "fee.rb": "risky\n" });
  await project.rubric("check", "--title", "Change the fee");
  project.commit("Change the fee");
  await project.rubric("release", "ui", "--expires", "2020-01-01");

  await visit("/rubrics/ui/monitor");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(
    /asked for review.*committed, needing review/,
  );
  await visit("/rubrics/ui/versions");
  const rollout = page.getByRole("region", { name: "Rollout" });
  await expect(rollout).toContainText(/needs review, and stops no commit.*Expired on 2020-01-01/);
  await expect(rollout).not.toContainText(/Rejects|In force/);
  await button(page, "Publish").click();
  await expect(page.getByRole("dialog")).toContainText("asks for review of 0 of 2 good cases");
  await expect(page.getByRole("dialog")).not.toContainText("rejects");
});

test("a rollback names the case that it breaks, and its dispute can be withdrawn", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  await publish(project);
  project.stage({ "a.rb": testFile(thinTest("goes")) });
  await project.rubric("check");
  const dispute = await project.json("dispute", "--why", "It is a redirect test.");
  await project.rubric("disputes", "--confirm", dispute.case);
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.05");

  await visit("/rubrics/ui/versions");
  await button(page, "Roll back to this").click();
  await expect(page.getByText(`v1 gets 1 pinned case wrong: ${dispute.case}`)).toBeInViewport();
  await visit("/rubrics/ui/monitor/disputes");
  await expect(page.getByText("undone by v1")).toBeVisible();
  await expect(page.locator("main [aria-current=step]")).toHaveText("✓ Confirmed");
  await expectAccessible(page);
  await button(page, "Withdraw").click();
  await button(page, "Withdraw it").click();
  await expect(page.getByText("No disputes")).toBeVisible();
});

test("an unknown verdict's link opens no other, gates alone offer no audit, and the week table fits", async ({
  page,
  project,
  visit,
}) => {
  project.writeRubric("ui", {
    subject: "change",
    variants: [],
    gates: [{ kind: "budget", maxChangedLines: 5 }],
  });
  await project.rubric("publish", "ui");
  project.commit("Start");
  const verdicts = ["pass", "fail", "fail", "unchecked", "pass"];
  const entries = Array.from({ length: 1500 }, (_, index) => ({
    name: `n${index % 400}`,
    verdict: verdicts[index % 5],
    latencyMs: 1234,
    cost: 0.01,
  }));
  project.write({ ".rubric/checks.jsonl": checkLog(entries) });
  project.stage({ "a.pdf": "\0" });
  await project.rubric("check");

  await visit("/rubrics/ui/monitor?verdict=0123456789");
  await expect(page.getByText("No such verdict")).toBeVisible();
  await expect(page.getByRole("region", { name: "Verdict" })).toBeHidden();
  await button(page, "See the verdicts that are here").click();
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(
    /not checked.*stopped.*still open/,
  );

  await visit("/rubrics/ui/monitor/audit");
  await expect(page.getByText("Nothing to audit")).toBeVisible();

  await visit("/rubrics/ui/monitor/scoreboard");
  const table = page.getByRole("region", { name: "Week by week" });
  await expect(table).toContainText("600 of 1,200");
  await table.scrollIntoViewIfNeeded();
  expect(await table.evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0);
});
