import { request } from "node:http";
import { expect } from "@playwright/test";
import { never } from "../tests/support/loopback";
import { mixedCases } from "../tests/support/project";
import { button, expectAccessible, test, variantCard } from "./workbench";

const DRAFT = "rubrics/ui/rubric.yaml";
const CASES = [
  { code: "at 1 <img src=x onerror=alert(1)>", label: "pass" },
  { code: "at 0.8", label: "pass" },
  { code: "at 0.35", label: "pass" },
  { code: "at 0.15", label: "fail" },
  { code: "at 0.6", label: "fail" },
  { code: "at 0.123", label: "pass", split: "holdout" },
];

// The scripted judge reads each case's score out of its code.
test.beforeEach(async ({ project, judge }) => {
  judge.score = ({ code }) => Number(/at ([\d.]+)/.exec(code)?.[1] ?? 0.5);
  const variants = [
    { id: "first", statement: "It is good.", threshold: 0.5 },
    { id: "second", statement: "It is very good." },
  ];
  project.writeRubric("ui", { variants });
  project.write({ [DRAFT]: `# Our note\n${project.read(DRAFT)}` });
  project.writeSet("ui", CASES);
  await project.rubric("run", "ui");
  judge.requests.length = 0;
});

test("every view follows the threshold and the labels", async ({ page, project, visit }) => {
  await visit("/rubrics/ui");
  const card = variantCard(page, "first");
  await expect(card).toContainText(/False rejections 1 of 3.*Misses 1 of 2/);

  const slider = card.getByRole("slider");
  const [handle, chart] = [await slider.boundingBox(), await card.getByRole("img").boundingBox()];
  await page.mouse.move(handle.x + handle.width / 2, handle.y + 8);
  await page.mouse.down();
  await page.mouse.move(handle.x + chart.width * 0.22, handle.y + 8);
  await expect(card).toContainText("Misses 0 of 2");
  await page.mouse.up();
  await slider.press("End");
  await slider.press("PageDown");
  await slider.press("ArrowLeft");
  await expect(card).toContainText("False rejections 2 of 3");
  await expect.poll(() => project.read(DRAFT)).toMatch(/^# Our note[\s\S]*threshold: 0.89\n/);
  expect((await project.json("report", "ui")).variants[0]).toMatchObject({
    falseRejections: 2,
    good: 3,
    misses: 0,
  });

  await project.rubric("label", "ui", "c2", "fail");
  await expect(card).toContainText(/False rejections 1 of 2.*Misses 0 of 3.*AUC 1.000/);
  await visit("/rubrics/ui/review?variant=first");
  await expect(button(page, "False rejections 1")).toBeVisible();
});

test("a bar lists its cases, and a case shows its code as text and the exact request", async ({
  page,
  visit,
}) => {
  await visit("/rubrics/ui");
  const card = variantCard(page, "first");
  await expect(card.getByRole("img")).toContainText(/00.10.20.30.40.50.60.70.80.91/);
  const dialog = page.getByRole("dialog");
  for (const [bar, title] of [
    [card.locator(".bad-bars path").first(), "Bad cases scoring 0.15 to 0.20"],
    [card.locator(".good-bars path").first(), "Good cases scoring 0.35 to 0.40"],
    [card.locator(".good-bars path").last(), "Good cases scoring 0.95 to 1.00"],
  ]) {
    await page.keyboard.press("Escape");
    await bar.click();
    await expect(dialog).toContainText(`${title} under first (1)`);
  }
  await expect(page).toHaveURL(/bin=19/);
  await page.reload();
  await expect(dialog.getByRole("region", { name: "Code" })).toContainText("<img src=x");
  await dialog.getByText("The exact request").click();
  await expect(dialog.locator("pre")).toContainText('"instructions": "It is very good."');
  await expectAccessible(page);
});

test("editing a wording and pressing one key rescores that variant alone", async ({
  page,
  project,
  judge,
  visit,
}) => {
  await visit("/rubrics/ui");
  await variantCard(page, "second").getByLabel("True when, line 1").click();
  await page.keyboard.type("a heading\na message");
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => judge.requests.length).toBe(CASES.length);
  expect(judge.requests[0].body.questions).toEqual({
    q0: expect.objectContaining({ criteria: { true: "a heading\na message" } }),
  });
  await expect(variantCard(page, "second")).toContainText("3 good");

  await button(variantCard(page, "second"), "Duplicate").click();
  await expect(variantCard(page, "second-2")).toContainText("3 good");
  await button(variantCard(page, "first"), "Delete").click();
  await expect.poll(() => project.read(DRAFT)).not.toContain("id: first");
  await button(page, "Undo").click();
  await expect.poll(() => project.read(DRAFT)).toContain("id: first");
});

test("scores fill in as they arrive, and a run can be cancelled", async ({ page, project, judge, visit }) => {
  project.writeSet("ui", mixedCases(10));
  project.writeJudge({ ...judge.settings, concurrency: 1 });
  judge.intercept = (_, count) => count > 4 && never();
  await visit("/rubrics/ui");
  await button(page, "Score all").click();
  await expect(page.getByText("8 of 20 scored")).toBeVisible();
  await expect(variantCard(page, "first")).toContainText("6 not scored");
  await button(page, "Cancel").click();
  await expect(page.getByText(/^6 requests/).first()).toBeVisible();
});

test("an edit on disk shows up, and a save over one is a conflict", async ({ page, project, visit }) => {
  await visit("/rubrics/ui");
  const statement = variantCard(page, "first").getByLabel("Statement");
  project.write({ [DRAFT]: project.read(DRAFT).replace("It is good.", "From an editor.") });
  await expect(statement).toHaveValue("From an editor.");
  await statement.fill("From the app.");
  project.write({ [DRAFT]: project.read(DRAFT).replace("From an editor.", "From a pull.") });
  await statement.blur();
  await expect(page.getByText("changed on disk")).toBeVisible();
  expect(project.read(DRAFT)).toContain("From a pull.");
  await expect(statement).toHaveValue("From the app.");
  await button(page, "Load the file").click();
  await expect(statement).toHaveValue("From a pull.");
});

test("an edit on disk shows up even when it falls within the screen's first load", async ({
  page,
  project,
  visit,
}) => {
  await page.route(
    "**/api/rubrics/ui",
    async (route) => {
      const response = await route.fetch();
      project.write({ [DRAFT]: project.read(DRAFT).replace("It is good.", "From an editor.") });
      // The poll notices the change while the answer, read before it, is still on its way.
      await page.waitForResponse(/api\/changes/);
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await visit("/rubrics/ui");
  await expect(variantCard(page, "first").getByLabel("Statement")).toHaveValue("From an editor.");
});

test("settings are saved, and pasted code is scored and kept as a case", async ({ page, project, visit }) => {
  await visit("/rubrics/ui");
  await button(page, "Settings").click();
  await page.getByLabel("Repair message").fill("Say what is seen.");
  await page.getByLabel("Target: keep down").selectOption("misses");
  await button(page, "Save").click();
  await expect.poll(() => project.read(DRAFT)).toMatch(/Say what is seen[\s\S]*misses: 0.05/);

  await button(page, "Try code").click();
  await page.getByLabel("Code", { exact: true }).fill('it "stands at 0.25" do\nend');
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("list", { name: "Scores" })).toContainText("0.250");
  await button(page, "Save as a bad case").click();
  await expect(page.getByText("Saved to ui as bad")).toBeVisible();
  expect((await project.json("cases", "ui")).cases.at(-1)).toMatchObject({
    label: "fail",
    split: "tune",
    source: "person",
  });
});

test("lists carry no bodies and no holdout score", async ({ page, project, visit }) => {
  project.writeSet("ui", [...CASES, { code: `first line\n${"BODY ".repeat(20_000)}`, label: "pass" }]);
  for (const path of ["/overview", "/rubrics/ui", "/sets/ui", "/rubrics/ui/case?id=c5"]) {
    const response = await page.request.get(`${visit.url}/api${path}`);
    expect(response.ok()).toBe(true);
    expect(await response.text()).not.toMatch(/BODY|[:[,]0\.123/);
  }
});

test("the server refuses a foreign Host or Origin", async ({ visit }) => {
  const statusWith = (headers) =>
    new Promise((resolve) =>
      request(`${visit.url}/api/overview`, { headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );
  const statuses = await Promise.all(
    [{ origin: visit.url }, { host: "example.com" }, { origin: "https://example.com" }].map(statusWith),
  );
  expect(statuses).toEqual([200, 403, 403]);
});
