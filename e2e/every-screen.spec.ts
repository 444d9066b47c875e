import { readdirSync } from "node:fs";
import { basename, sep } from "node:path";
import { expect } from "@playwright/test";
import { checkTests } from "../tests/support/logged-checks";
import { mixedCases } from "../tests/support/project";
import { controlsMissedByTab } from "./keyboard";
import { WHEN_EMPTY, WITH_GATES_ALONE } from "./next-steps";
import { button, expectAccessible, test } from "./workbench";

/** Found on disk, so that a new page is covered from its first day. */
const PAGES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => basename(file) === "page.tsx")
  .map((file) => `/${file.split(sep).slice(0, -1).join("/")}`)
  .sort();
const NAMED = PAGES.filter((path) => path.includes("[name]"));
const OF_RUBRICS = PAGES.filter((path) => path.startsWith("/rubrics/"));

const NAME = "system-specs-of-the-shop-assert-something-that-a-customer-sees";

test.describe.configure({ timeout: 900_000 });

const loading = (page) => page.getByText(/(Loading|Choosing|Reading).*…/);
const alerts = (page) => page.getByRole("main").getByRole("alert");

/** One server serves the whole walk, and each page is a step that a failure names. */
async function walk(visit, paths, check, name = NAME) {
  expect(paths).not.toEqual([]);
  for (const path of paths) {
    await test.step(path, async () => {
      await visit(path.replace("[name]", name));
      await check(path);
    });
  }
}

async function expectLoaded(page) {
  await expect(page.getByRole("banner")).toContainText("rubric test-");
  await expect(loading(page)).toHaveCount(0);
  await expect(alerts(page)).toHaveCount(0);
}

/** What the page scrolls sideways by, at its worst. */
const overflow = (page) =>
  page
    .locator("html, body > div > header, main")
    .evaluateAll((parts) => Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth)));

async function expectSound(page) {
  for (const width of [1920, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(() => overflow(page), `overflow at ${width} pixels`).toBe(0);
  }
  await expectAccessible(page);
  expect(await controlsMissedByTab(page)).toEqual([]);
}

async function expectNextStep(page, steps, path) {
  expect(Object.keys(steps), "each page must name its next step").toContain(path);
  const { name, to } = steps[path];
  const control = page
    .getByRole("main")
    .getByRole(to ? "link" : "button", { name, exact: true })
    .first();
  await expect(control).toBeVisible();
  if (to) await expect(control).toHaveJSProperty("pathname", to.replace("[name]", NAME));
  else await expect(control).toBeEnabled();
}

test("every screen, empty, offers a next step", async ({ page, project, judge: _judge, visit }) => {
  async function check(path) {
    await expectLoaded(page);
    await expectNextStep(page, WHEN_EMPTY, path);
    await expectSound(page);
  }
  await walk(
    visit,
    PAGES.filter((path) => !NAMED.includes(path)),
    check,
  );
  project.writeRubric(NAME);
  project.writeSet(NAME, []);
  await walk(visit, NAMED, check);
});

test("every screen says that it is loading, and then why it failed", async ({ page, visit }) => {
  let isHeld = true;
  await page.route(/\/api\/(?!changes)/, async (route) => {
    await expect.poll(() => isHeld, { intervals: [20] }).toBe(false);
    await route.fulfill({
      status: 500,
      json: { error: { code: "unfinished", message: "The disk is full." } },
    });
  });
  await walk(visit, PAGES, async () => {
    await expect(loading(page).first()).toBeVisible();
    isHeld = false;
    await expect(alerts(page)).toContainText("The disk is full.");
    await expect(button(alerts(page), "Load it again")).toBeVisible();
    await expectSound(page);
    isHeld = true;
  });
});

test("every screen, full", async ({ page, project, judge: _judge, visit }) => {
  const statement = "The test asserts visible text.";
  project.writeRubric(NAME, {
    variants: [
      { id: "first", statement },
      { id: "second", statement, trueWhen: ["assert_text"], falseWhen: ["assert_current_path"] },
    ],
    challenge: { statement: "It calls a helper that asserts text." },
  });
  project.writeSet(NAME, [
    ...mixedCases(8),
    { code: "see_cart", label: "pass" },
    { code: "visit cart_path" },
  ]);
  for (const command of [
    ["run", NAME],
    ["challenge", NAME],
    ["publish", NAME, "--variant", "first", "--threshold", "0.5", "--reason", "A start."],
    ["publish", NAME, "--variant", "second", "--threshold", "0.5", "--reason", "It names the calls."],
  ]) {
    expect(await project.rubric(...command)).toMatchObject({ code: 0 });
  }
  await checkTests(project, { good: 4, thin: 1 });
  expect(await project.rubric("dispute", "--why", "It tests a redirect.")).toMatchObject({ code: 0 });
  expect(await project.rubric("audit", "draw", NAME)).toMatchObject({ code: 0 });

  await walk(visit, PAGES, async () => {
    await expectLoaded(page);
    await expectSound(page);
  });
});

test("a rubric of gates alone has a next step on every tab", async ({ page, project, visit }) => {
  await project.rubric("init", NAME, "--template", "change-budget");
  expect(await project.rubric("publish", NAME)).toMatchObject({ code: 0 });
  await walk(visit, OF_RUBRICS, async (path) => {
    await expectLoaded(page);
    await expectNextStep(page, WITH_GATES_ALONE, path);
  });
});

test("a misspelt name in the address leads back to the right ones", async ({ page, project, visit }) => {
  project.writeRubric("checkout");
  project.writeSet("checkout", mixedCases(2));
  async function check() {
    await expect(alerts(page)).toContainText("checkout");
    await expect(alerts(page).getByRole("link")).toHaveAttribute("href", "/");
  }
  await walk(visit, NAMED, check, "chekout");
});
