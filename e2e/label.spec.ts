import { expect } from "@playwright/test";
import { never } from "../tests/support/loopback";
import { mixedCases } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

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

test("the queue leads with a suggestion, and hides scores until the label is given", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = () => 0.777;
  project.writeRubric("ui");
  project.writeSet("ui", unlabelled(5));
  const offer = {
    case: "c3",
    label: "fail",
    source: "history",
    suggested: true,
    note: "Check the heading too",
    at: "2026-01-05T10:00:00Z",
  };
  project.write({ "labeled-sets/ui/labels.jsonl": JSON.stringify(offer) });
  await project.rubric("run", "ui");
  await visit("/sets/ui");
  await expect(page.getByText("Check the heading too")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("0.777");
  await expectAccessible(page);

  await page.keyboard.press("n");
  await page.keyboard.type("bad guess");
  await page.keyboard.press("Escape");
  await page.keyboard.press("y");
  await expect(page.getByRole("region", { name: "Last label" })).toContainText("0.777");
  expect((await project.json("cases", "ui", "--source", "person")).cases).toMatchObject([
    { id: "c3", label: "fail", note: "bad guess" },
  ]);

  const code = page.getByRole("region", { name: "Code" });
  const skipped = await code.textContent();
  await page.keyboard.press("s");
  await expect(code).not.toHaveText(skipped);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Confirm the suggested label");
});

test("the table searches, filters and labels in bulk, and a rule labels after a preview", async ({
  page,
  project,
  visit,
}) => {
  project.writeSet("ui", unlabelled(2000));
  await visit("/sets/ui/cases");
  await expect(page.getByText("2,000 cases")).toBeVisible();
  expect(await page.getByRole("row").count()).toBeLessThan(60);
  await page.getByLabel("Search").fill('"page 199');
  await expect(page.getByText("5 cases")).toBeVisible();
  await page.getByLabel("Select all").check();
  await button(page, "Good").click();
  await page.getByLabel("Search").fill("");
  await page.getByLabel("Filter by label").selectOption("none");
  await expect(page.getByText("1,995 cases")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByLabel("Code matches").fill("current_path");
  await button(page, "Preview").click();
  await expect(page.getByText("1,000 cases")).toBeVisible();
  expect(project.lines("labeled-sets/ui/labels.jsonl")).toHaveLength(5);
  await button(page, "Label them bad").click();
  await expect(page.getByText("Labelled 1000 bad")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Summary" }).click();
  await expect(page.getByRole("region", { name: "Label sources" })).toContainText(
    "by a person50by rule01000",
  );
  await expectAccessible(page);
});
