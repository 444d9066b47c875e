import { expect } from "@playwright/test";
import { parse } from "yaml";
import { liveWith } from "../tests/support/subjects";
import { button, expectAccessible, test } from "./workbench";

const DRAFT = "rubrics/r/rubric.yaml";
const CODE = {
  "app/pay.rb":
    "def pay\n  charge\nrescue Timeout\n  logger.warn(1) if loud\nend\n\ndef ship\n  send\nrescue\n  nil\nend\n",
  "web/Pay.java": "class Pay {\n  void pay() {\n    try { go(); } catch (Exception e) { }\n  }\n}\n",
  "app/Pay.kt": "fun pay() {}\n",
};

const counted = (page) => page.getByRole("region", { name: "In this repository" });
const code = (page) => page.getByRole("region", { name: "Code" });

test("the settings count what a subject, a selector, a glob and an expression pick", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.commit("Take payments", CODE);
  project.writeRubric("r");
  const before = project.read(DRAFT);
  await visit("/rubrics/r");
  await button(page, "Settings").click();
  const subject = page.getByLabel("Each judgment is about");
  await expect(subject.getByRole("option")).toHaveCount(8);
  await subject.selectOption("message");
  await expect(counted(page)).toContainText(/1 message.*Take payments/);

  await subject.selectOption("node");
  await expect(counted(page)).toContainText("3 catch blocks in 2 files");
  await expect(counted(page)).toContainText("Left out 1 file (.kt): in a language that cannot be cut");
  await expect(counted(page)).toContainText("web/Pay.java:3");
  await expect(counted(page).locator("mark")).toHaveText("catch (Exception e) { }");
  await expect(counted(page).locator("mark span").first()).toHaveAttribute("style", /light-dark/);
  await expectAccessible(page);

  await page.getByLabel("Except").fill("web/**");
  await expect(counted(page)).toContainText("2 catch blocks in 1 file");
  await page.getByLabel("Only when it matches").fill("warn(");
  await expect(counted(page).getByRole("alert")).toContainText("an example is");
  await page.getByLabel("Only when it matches").fill("warn");
  await expect(counted(page)).toContainText(/1 catch block.*leaves out 1 more/);

  await page.getByLabel("Which syntax").selectOption("pattern");
  await page.getByLabel("Pattern").fill("logger.warn((");
  await expect(counted(page).getByRole("alert")).toContainText("A pattern looks like logger.$LEVEL($$$)");
  await expectAccessible(page);
  await page.getByLabel("Pattern").fill("logger.$LEVEL($$$)");
  await expect(counted(page).locator("mark")).toHaveText("logger.warn(1)");
  expect(project.read(DRAFT)).toBe(before);

  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(parse(project.read(DRAFT))).toMatchObject({
    subject: "node",
    select: { pattern: "logger.$LEVEL($$$)" },
    applies: { exclude: ["web/**"], when: "warn" },
  });
});

test("a rule from the file survives a save, and versions show their selection", async ({
  page,
  project,
  judge,
  visit,
}) => {
  const select = { kind: "rescue", not: { has: { kind: "exceptions" } } };
  project.commit("Take payments", CODE);
  await liveWith({ project, judge }, { subject: "node", select, applies: { when: "assert|nothing|nil" } });
  await visit("/rubrics/r");
  await button(page, "Settings").click();
  await expect(counted(page)).toContainText("app/pay.rb:9");
  await page.getByLabel("Each judgment is about").selectOption("function");
  await expect(page.getByText("The labeled sets below hold nodes")).toBeVisible();
  await page.getByLabel("Each judgment is about").selectOption("node");
  await page.getByLabel("Only when it matches").fill("assert|nothing");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(parse(project.read(DRAFT)).select).toEqual(select);

  await project.rubric("publish", "r", "--variant", "first", "--threshold", "0.5");
  await visit("/rubrics/r/versions");
  await expect(page.getByRole("region", { name: "Version 2" })).toContainText(/Selector.*rescue.*Only when/);
  await button(page, "Compare").click();
  await expect(page.getByRole("row", { name: /Only when/ })).toContainText(/nothing\|nil.*nothing/);
});

test("an import starts from the rubric's selection, and takes what was counted", async ({
  page,
  project,
  visit,
}) => {
  project.commit("Take payments", CODE);
  project.writeRubric("r", {
    subject: "node",
    select: "catch",
    applies: { exclude: ["web/**"], when: "nil" },
  });
  await visit("/import?set=r");
  await expect(page.getByLabel("Files")).toHaveValue("**\n!web/**");
  await expect(counted(page)).toContainText(/1 catch block.*app\/pay.rb:9/);
  await expectAccessible(page);
  await button(page, "Preview").click();
  await expect(page.getByText("Would add 1 case")).toBeVisible();

  await page.getByLabel("Only when it matches").fill("");
  await expect(counted(page)).toContainText("2 catch blocks");
  await button(page, /^Import$/).click();
  await expect(page.getByText("Added 2 cases")).toBeVisible();
});

test("a hunk is imported and read as numbered diff lines under its path", async ({
  page,
  project,
  visit,
}) => {
  project.commit("Take payments", CODE);
  project.commit("Retry", { "app/pay.rb": CODE["app/pay.rb"].replace("nil", "retry") });
  project.writeRubric("r", { subject: "hunk", applies: { when: "retry" } });
  await visit("/import?set=r");
  await expect(counted(page)).toContainText(/1 hunk.*app\/pay.rb:10/);
  await button(page, /^Import$/).click();
  await page.getByRole("link", { name: "Label them" }).click();
  await expect(code(page)).toHaveText(/^app\/pay.rb7\s*def ship.*9\s*rescue-\s*nil10\+\s*retry11\s*end$/);
  await expectAccessible(page);
});

for (const [subject, field, pasted] of [
  ["hunk", "Added lines, or a diff", "total = 1\nrefund the customer twice"],
  ["message", "Commit message", "Mend it\n\nrefund the customer twice"],
]) {
  test(`the embedded judge's line is marked in a pasted ${subject}`, async ({ page, project, visit }) => {
    const variants = [{ id: "first", statement: "It is about money.", trueWhen: ["refund the customer"] }];
    project.writeRubric("r", { subject, variants });
    await visit("/rubrics/r");
    await button(page, "Try code").click();
    await page.getByLabel(field).fill(pasted);
    await page.keyboard.press("Control+Enter");
    await expect(page.locator("[data-matched]")).toContainText("refund the customer twice", {
      timeout: 90_000,
    });
    await expectAccessible(page);
  });
}

test("Monitor shows a rejected hunk at its own lines", async ({ page, project, judge, visit }) => {
  project.commit("Take payments", CODE);
  await liveWith({ project, judge }, { subject: "hunk" });
  project.stage({ "app/pay.rb": CODE["app/pay.rb"].replace("nil", "retry") });
  expect((await project.rubric("check")).code).toBe(1);
  await visit("/rubrics/r/monitor");
  await expect(code(page)).toHaveText(/^app\/pay.rb7\s*def ship.*-\s*nil10\+\s*retry11\s*end$/);
  await expectAccessible(page);
});
