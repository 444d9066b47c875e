import { expect } from "@playwright/test";
import { mixedCases } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

const card = (page, name) => page.getByRole("region", { name, exact: true });

test("compares wordings, prices a rejection, measures noise and tries another judge", async ({
  page,
  project,
  judge,
  visit,
}) => {
  const judges = { own: judge.settings, second: { ...judge.settings, model: "second" } };
  project.write({ "rubrics/judges.yaml": JSON.stringify({ judges }) });
  const score = ({ code }, { instructions }) =>
    instructions === "Sharp." && /assert_text/.test(code) ? 0.9 : 0.1;
  judge.score = score;
  project.writeRubric("ui", {
    variants: [
      { id: "blunt", statement: "Blunt.", threshold: 0.5 },
      { id: "sharp", statement: "Sharp.", threshold: 0.5 },
    ],
  });
  project.writeSet("ui", [...mixedCases(14), { id: "odd", code: "have_section", label: "pass" }]);
  await visit("/rubrics/ui/figures");
  await expect(page.getByText("No figures yet")).toBeVisible();
  await project.rubric("run", "ui");

  await expect(card(page, "Leaderboard")).toContainText("sharp is better than blunt: it fixes 7 verdicts");
  await page.getByLabel("Baseline", { exact: true }).selectOption("sharp");
  await expect(card(page, "Leaderboard")).toContainText("blunt is worse than sharp");

  await page.getByLabel("Percent of real cases").fill("20");
  await button(page, "Use this rate").click();
  await expect(page).toHaveURL(/badRate=0.2/);
  await page.reload();
  await expect(card(page, "What a rejection is worth")).toContainText(
    "If 20% of real cases are bad, a rejection is right 67%",
  );

  judge.score = (state, question) => (state.code === "have_section" ? 0.6 : score(state, question));
  await button(page, "Ask each case 3 times").click();
  await expect(card(page, "Verdicts that could flip")).toContainText(/1 of 15 repeated cases.*score 0.433/);

  await page.getByLabel("Other judge", { exact: true }).selectOption("second");
  await button(page, "Score under second").click();
  await expect(card(page, "Under another judge")).toContainText("They agree on 15 of 15");
  await expectAccessible(page);

  await card(page, "Labels to recheck")
    .getByRole("link", { name: /have_section/ })
    .click();
  await expect(page).toHaveURL(/review.*case=odd/);
});

test("the holdout opens only after a confirmation, and each opening is recorded", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = ({ code }) => (code === "hidden" ? 0.314159 : /assert_text/.test(code) ? 0.9 : 0.1);
  project.writeRubric("ui");
  project.writeSet("ui", [...mixedCases(4), { code: "hidden", label: "pass", split: "holdout" }]);
  await project.rubric("run", "ui");
  const openings = () =>
    project.lines("rubrics/ui/events.jsonl").filter(({ kind }) => kind === "holdout-opened");

  const figures = await page.request.get(`${visit.url}/api/rubrics/ui/figures?split=holdout`);
  expect(await figures.json()).toMatchObject({ leaderboard: { cases: 4 } });
  expect(await figures.text()).not.toContain("0.314159");
  expect((await page.request.get(`${visit.url}/api/rubrics/ui/holdout`)).status()).toBe(405);

  await visit("/rubrics/ui/figures");
  await button(page, "Open the holdout").click();
  await button(page, "Keep it closed").click();
  expect(openings()).toEqual([]);

  await button(page, "Open the holdout").click();
  await button(page, "Open and record").click();
  await expect(card(page, "Holdout results")).toContainText("1 of 1");
  await expect(card(page, "Openings")).toContainText("Test User");
  await expectAccessible(page);

  await page.reload();
  await expect(card(page, "The holdout")).toContainText("has been opened 1 time");
  await expect(card(page, "Holdout results")).toHaveCount(0);
  expect(openings()).toMatchObject([{ through: "figures", by: "Test User" }]);
});
