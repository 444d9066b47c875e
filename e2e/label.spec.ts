import { expect } from "@playwright/test";
import { never } from "../tests/support/loopback";
import { mixedCases } from "../tests/support/project";
import { test } from "./workbench";

const unlabelled = (count) => mixedCases(count).map(({ code }) => ({ code }));
const labelsOf = async (project) => (await project.json("cases", "ui")).cases.map(({ label }) => label);

test("one key labels and advances, and undo leaves the case unlabelled", async ({ page, project, visit }) => {
  project.writeSet("ui", unlabelled(3));
  await visit("/sets/ui?case=c0");
  const code = page.getByRole("region", { name: "Code" });
  await expect(code).toContainText("page 0");
  await page.keyboard.press("b");
  await expect(page.getByText("1 of 3 labelled")).toBeVisible();
  expect(await labelsOf(project)).toEqual(["fail", null, null]);
  await expect(code).not.toContainText("page 0");

  await page.keyboard.press("u");
  await expect(page.getByText("0 of 3 labelled")).toBeVisible();
  await expect(code).toContainText("page 0");
  expect(await labelsOf(project)).toEqual([null, null, null]);
});

test("a label given during a command-line run lands, and so do the scores", async ({
  page,
  project,
  judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", unlabelled(4));
  judge.intercept = (_, count) => count > 3 && never();
  const run = project.rubric("run", "ui", "--concurrency", "1", "--json");
  await expect.poll(() => judge.requests.length).toBe(4);

  await visit("/sets/ui?case=c0");
  await expect(page.getByRole("region", { name: "Code" })).toContainText("page 0");
  await page.keyboard.press("g");
  await expect(page.getByText("1 of 4 labelled")).toBeVisible();
  run.child.kill("SIGINT");
  expect(JSON.parse((await run).stdout)).toMatchObject({ scored: 3, cancelled: true });
  expect(await labelsOf(project)).toEqual(["pass", null, null, null]);
});
