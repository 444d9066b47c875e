import { expect } from "@playwright/test";
import { mixedCases } from "../tests/support/project";
import { test } from "./workbench";

/** The addresses fetched during `act` and the polls that follow it. */
async function fetchedBy(page, act) {
  const settle = async () => {
    for (let poll = 0; poll < 3; poll++) await page.waitForResponse(/api\/changes/);
  };
  const fetched = new Set();
  const note = (request) => request.method() === "GET" && fetched.add(new URL(request.url()).pathname);
  await settle();
  page.on("request", note);
  await act();
  await settle();
  page.off("request", note);
  return [...fetched].filter((path) => path.startsWith("/api/") && path !== "/api/changes");
}

test("a saved label refreshes what shows labels, and nothing else", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", [...mixedCases(4), { code: "have_banner", label: "pass" }]);
  await project.rubric("run", "ui");
  const run = page.waitForResponse("**/api/rubrics/ui/run");
  await visit("/rubrics/ui/review");
  await run;
  await expect(page.getByRole("region", { name: "Code" }).first()).toBeVisible();

  const fetched = await fetchedBy(page, async () => {
    const saved = page.waitForResponse("**/api/sets/ui/labels");
    await page.keyboard.press("g");
    await saved;
  });
  expect(fetched).toEqual(expect.arrayContaining(["/api/rubrics/ui", "/api/rubrics/ui/case"]));
  expect(fetched).not.toContain("/api/rubrics/ui/run");
});

test("a label from the command line refreshes the draft's figures, but not its versions", async ({
  page,
  project,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  const versions = page.waitForResponse("**/api/rubrics/ui/versions");
  await visit("/rubrics/ui/versions");
  await versions;
  expect(await fetchedBy(page, () => project.rubric("label", "ui", "c0", "fail"))).toEqual([
    "/api/rubrics/ui",
    "/api/rubrics/ui/progress",
  ]);
});

test("Calibrate, opened during a run, still knows its set and its next step", async ({
  page,
  project,
  judge,
  visit,
}) => {
  project.writeRubric("ui", { sets: ["pages"] });
  project.writeSet("pages", mixedCases(4));
  judge.intercept = () => new Promise(() => {});
  await page.request.post(`${visit.url}/api/rubrics/ui/run`, { data: {} });
  await visit("/rubrics/ui");
  await expect(page.getByText(/^0 of \d+ scored/)).toBeVisible();
  await expect(page.getByRole("link", { name: "2. Label" })).toHaveAttribute("href", "/sets/pages");
  await expect(page.getByText("Next:")).toBeVisible();
});
