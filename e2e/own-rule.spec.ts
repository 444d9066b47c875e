import { expect } from "@playwright/test";
import { parse } from "yaml";
import { catching, commitCatches, labelRounds, RULE, startRule, truthOf } from "../tests/support/catches";
import { gitCommit } from "../tests/support/hooks";
import { serveOnLoopback } from "../tests/support/loopback";
import { button, expectAccessible, test } from "./workbench";

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const codeOf = (page) => page.getByRole("region", { name: "Code" });

test("from one sentence to a bounced commit, by the next steps alone", async ({ page, project, visit }) => {
  commitCatches(project, 120, 3);
  await visit("/");
  await page.getByLabel("Your rule").fill(RULE);
  await page.keyboard.press("Enter");
  await expect(page.getByText("120 catch blocks")).toBeVisible();
  await page.getByLabel("Good code").check();
  await page.getByLabel("What a rejected commit is told").fill("Log it, or throw it again.");
  await page.getByLabel("Name").fill("errors");
  await button(page, "Create, and start labelling").click();

  await expect(link(page, "2. Label")).toHaveAttribute("aria-current", "step");
  for (let done = 1; done <= 45; done++) {
    await expect(codeOf(page)).toContainText("catch");
    const shown = await codeOf(page).textContent();
    await page.keyboard.press(truthOf(shown) === "pass" ? "g" : "b");
    await expect(page.getByText(`${done} of 120 labelled`)).toBeVisible();
    await expect(codeOf(page)).not.toHaveText(shown);
  }
  const { cases } = await project.json("cases", "errors", "--source", "person");
  expect(cases.filter(({ split }) => split === "holdout")).toHaveLength(15);
  expect(cases.filter(({ split, chosenByScore }) => split === "holdout" && chosenByScore)).toEqual([]);
  await expect(page.getByRole("region", { name: "So far" })).toContainText(
    /learned catches (\d+) of \1 .*chosen by score/,
  );
  await expectAccessible(page);

  await link(page, "Compare and publish").click();
  await link(page, "See what it would reject today").click();
  await expect(page.getByText(/learned would reject \d+ of \d+ catch blocks/)).toBeVisible();
  await page
    .getByRole("list", { name: "Cases" })
    .getByRole("button")
    .filter({ hasNotText: "bad" })
    .first()
    .click();
  await page.keyboard.press("b");
  await expect
    .poll(() => project.lines("labeled-sets/errors/labels.jsonl").at(-1))
    .toMatchObject({ label: "fail", sawScore: true });
  await expectAccessible(page);

  await link(page, "4. Publish").click();
  await button(page, "Publish").click();
  await button(page.getByRole("dialog"), "Publish").click();
  await page.getByRole("link", { name: "Install a hook" }).click();
  await button(page, "Install Git hooks").click();
  await expect(link(page, "See what it rejects")).toBeVisible();
  await button(page, "Run doctor").click();
  await expect(page.getByText(/^Proved/)).toBeVisible({ timeout: 120_000 });

  project.stage({ "src/late.ts": catching("late", "return null;") });
  expect(await gitCommit(project, "Add")).toMatchObject({
    code: 1,
    text: expect.stringContaining("Log it, or throw it again."),
  });
  project.stage({ "src/late.ts": catching("late", "throw error;") });
  expect(await gitCommit(project, "Add")).toMatchObject({ code: 0 });
});

test("a written rule starts a rubric, and each of its settings can be changed", async ({
  page,
  project,
  visit,
}) => {
  commitCatches(project, 3);
  project.write({ "src/AGENTS.md": "- Functions <b>never</b> return null.\n" });
  await visit("/");
  await page.getByText("Or pick from 1 rule in src/AGENTS.md").click();
  await page.getByRole("link", { name: /Functions <b>never<\/b>/ }).click();
  await expect(page.getByText("3 functions")).toBeVisible();
  await page.getByLabel("Name").fill("nulls");
  await button(page, "Create, and start labelling").click();
  await expect(page.getByLabel("Good code")).toBeFocused();
  await page.getByLabel("Bad code").check();
  await button(page, "Create, and start labelling").click();

  await expect(page).toHaveURL(/case=/);
  await link(page, "1. Rule").click();
  await page.getByLabel("The statement describes").selectOption("good code");
  await page.getByText("More settings").click();
  await page.getByLabel("Description").fill("Callers forget to check.");
  await page.getByLabel("Floor").fill("70");
  await page.getByLabel("A failure").selectOption("merge");
  await page.getByLabel("presume that committed code").check();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(parse(project.read("rubrics/nulls/rubric.yaml"))).toMatchObject({
    subject: "function",
    applies: { include: ["src/**"] },
    passWhen: true,
    description: "Callers forget to check.",
    floor: { catches: 0.7 },
    role: "merge",
    presumeGood: true,
  });
  await button(page, "Glossary").click();
  await expect(page.getByRole("dialog")).toContainText("holdoutThe other cases");
  await expectAccessible(page);
});

test("a team with no offenders edits a good case into a bad one", async ({ page, project, visit }) => {
  commitCatches(project, 40);
  await startRule(project);
  await labelRounds(project, 3);
  await visit("/sets/errors");
  await expect(page.getByText("30 labels and no bad case")).toBeVisible();
  await expect(codeOf(page)).toContainText("catch");
  await button(page, "Edit this one into a bad case").click();
  await expect(page.getByLabel("The bad copy")).toHaveValue(/^catch/);
  await page.getByLabel("The bad copy").fill("catch (error) {}");
  await expectAccessible(page);
  await button(page, "Save as bad").click();
  await expect(page.getByText("31 of 40 labelled")).toBeVisible();
  expect(project.lines("labeled-sets/errors/cases.jsonl").at(-1)).toMatchObject({
    state: { code: "catch (error) {}" },
    origin: { kind: "mutant" },
  });
  await link(page, "Paste a bad one").click();
  await expect(page.getByRole("dialog")).toContainText("Try some code");
});

test("a server on this machine is found, added and examined", async ({ page, project, judge, visit }) => {
  const shop = await serveOnLoopback(() => ({ body: "<html></html>" }));
  judge.intercept = ({ url }) =>
    url === "/v1/models" && { body: { data: [{ id: "small", owned_by: "vllm" }] } };
  await visit("/judges");
  await page.getByLabel("Ports").fill([shop, judge].map(({ url }) => new URL(url).port).join(" "));
  expect(judge.requests).toEqual([]);
  await button(page, "Look on this machine").click();
  await button(page, "Use small").click();
  shop.close();
  await button(page, "Add the judge").click();
  const card = page.getByRole("region", { name: "Judge vllm" });
  await expect(card).toContainText("default");
  expect(parse(project.read("rubrics/judges.yaml")).judges.vllm).toEqual({
    kind: "logprobs",
    url: `${judge.url}/v1`,
    model: "small",
  });
  await button(card, "Exam").click();
  await expect(card.getByRole("row", { name: /Reasoning/ })).toContainText("no better than chance0.500");
  await expectAccessible(page);
});
