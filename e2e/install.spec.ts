import { expect } from "@playwright/test";
import { mixedCases } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

test("the git hooks are installed, proved and removed", async ({ page, project, judge: _judge, visit }) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");
  await visit("/rubrics/ui/versions");
  const card = page.getByRole("region", { name: "Install" });

  await button(card, "Show other agents").click();
  await button(card, "Install Codex hook").click();
  await expect(button(card, "Remove Codex hook")).toBeVisible();
  await page.reload();
  await expect(button(card, "Remove Codex hook")).toBeVisible();
  await expect(button(card, "Install Cursor hook")).toHaveCount(0);
  await button(card, "Remove Codex hook").click();
  await expect(button(card, "Install Codex hook")).toBeVisible();

  await button(card, "Install Claude Code hook").click();
  await expect(card).toContainText("Only the agent's own edits are.");
  await button(card, "Run doctor").click();
  await expect(card).toContainText('Fix: Run "rubric install git".');
  await expectAccessible(page);

  await button(card, "Install Git hooks").click();
  await expect(card).toContainText("Changed .git/hooks/pre-commit");
  await button(card, "Run doctor").click();
  await expect(card).toContainText(/Proved:.*\(score 0.100\) bounced.*\(score 0.900\) landed/, {
    timeout: 60_000,
  });
  await expectAccessible(page);

  await expect(card).not.toContainText("No commit is checked");

  await button(page, "1. shadow").click();
  await expect(card).toContainText("has changed since doctor ran");
  await expect(card).not.toContainText("Proved:");

  await button(card, "Remove Git hooks").click();
  await expect(button(card, "Install Git hooks")).toBeVisible();
  await expect(card).not.toContainText("Proved:");
  expect(project.has(".git/hooks/pre-commit")).toBe(false);
});
