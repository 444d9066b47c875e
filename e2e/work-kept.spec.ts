import { expect } from "@playwright/test";
import { parse } from "yaml";
import { checkLog } from "../tests/support/check-log";
import { mixedCases, testFile, thinTest } from "../tests/support/project";
import { knowsNamedHelpers, teamSpecs } from "../tests/support/team-specs";
import { button, expectAccessible, test, variantCard } from "./workbench";

const VARIANTS = ["first", "second"].map((id) => ({ id, statement: `The ${id}.`, threshold: 0.5 }));
const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();
const statementOf = (page, id) => variantCard(page, id).getByLabel("Statement");
const draftOf = (project) => parse(project.read("rubrics/ui/rubric.yaml"));

test("edits that cannot be saved yet outlive their tab, and are merged with someone else's", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui", { variants: VARIANTS });
  project.writeSet("ui", mixedCases(4));
  await visit("/rubrics/ui");
  await statementOf(page, "first").fill("");
  await statementOf(page, "second").fill("Edited.");
  await tab(page, "Review");
  await expect(page).toHaveURL(/review/);
  await tab(page, "Calibrate");
  await expect(statementOf(page, "second")).toHaveValue("Edited.");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Not saved");

  project.writeRubric("ui", {
    title: "Theirs",
    variants: [...VARIANTS, { id: "third", statement: "Added." }],
  });
  await statementOf(page, "first").fill("Mended.");
  await statementOf(page, "first").blur();
  await button(page, "Save mine over it").click();
  await expect
    .poll(() => draftOf(project).variants.map(({ statement }) => statement))
    .toEqual(["Mended.", "Edited.", "Added."]);
  expect(draftOf(project).title).toBe("Theirs");

  const name = variantCard(page, "first").getByLabel("Variant name");
  await name.fill("second");
  await name.blur();
  await expect(page.getByText('Another variant is called "second"')).toBeVisible();

  await button(page, "Settings").click();
  await page.getByLabel("Repair message").fill(" ");
  await page.route("**/api/rubrics/ui", (route) =>
    route.request().method() === "PUT" ? route.fulfill({ status: 503 }) : route.continue(),
  );
  await button(page, /^Save$/).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Not saved yet")).toBeHidden();
});

test("an edited wording outlives a convention, a change of tab and a reload, and so does a search", async ({
  page,
  project,
  judge,
  visit,
}) => {
  judge.score = knowsNamedHelpers;
  project.writeRubric("ui");
  project.writeSet("ui", teamSpecs());
  await project.rubric("run", "ui");
  await visit("/rubrics/ui/review?list=miss");
  await button(page, /^Edit/).click();
  const edited = page.getByRole("region", { name: "Edited wording" });
  await edited.getByLabel("Statement").fill("My own words.");
  await button(page, "Conventions").click();
  await button(page, /^Try in/)
    .first()
    .click();
  await expect(edited.getByLabel("Statement")).toHaveValue("My own words.");
  await page.reload();
  await expect(edited.getByLabel("Statement")).toHaveValue("My own words.");

  let release = () => undefined;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await tab(page, "Improve");
  judge.intercept = () => held;
  await button(page, "Improve").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await tab(page, "Figures");
  await expect(page).toHaveURL(/figures/);
  await tab(page, "Improve");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await tab(page, "Figures");
  release();
  await expect.poll(() => draftOf(project).variants.map(({ id }) => id)).toContain("first-improved");
  await tab(page, "Improve");
  await expect(page.getByRole("region", { name: "Accepted" })).toContainText("have_section");
});

test("a settled dispute is not overturned unasked, and each added log is accounted for and can go", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");
  project.commit("Start");
  project.stage({ "a.rb": testFile(thinTest("goes")) });
  await project.rubric("check");
  const dispute = await project.json("dispute", "--why", "It is a redirect test.");
  await project.rubric("disputes", "--confirm", dispute.case);
  const disputed = async () => (await project.json("cases", "ui")).cases.at(-1);

  await visit("/rubrics/ui/monitor");
  await button(page, /^Dispute/).click();
  await expect(page.getByRole("dialog")).toContainText("disputed already");
  await page.getByLabel("Why").fill("Half a thought");
  await page.keyboard.press("Escape");
  await button(page, /^Dispute/).click();
  await expect(page.getByLabel("Why")).toHaveValue("Half a thought");
  await page.keyboard.press("Escape");
  await button(page, "Keep as bad").click();
  await expect(page.getByRole("dialog")).toContainText("drops 1 pin");
  await button(page, "Label bad").click();
  await expect.poll(disputed).toMatchObject({ label: "fail", pinned: false });
  await button(page, "Undo").click();
  await expect.poll(disputed).toMatchObject({ label: "pass", pinned: true, note: "It is a redirect test." });

  await button(page, "Logs from the Action").click();
  const log = checkLog([{ name: "a", verdict: "fail" }]).replaceAll('"rubric":"ui"', '"rubric":"other"');
  const files = Object.entries({ "junk.txt": "hello", "run.jsonl": log });
  await page
    .getByLabel("Add logs")
    .setInputFiles(
      files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await expect(page.getByRole("dialog")).toContainText(
    /junk.txt is no check log.*run.jsonl: added 1 verdict \(1 of other\)/,
  );
  await expectAccessible(page);
  await button(page, "Remove").click();
  await button(page, "Remove it").click();
  await expect(page.getByRole("dialog")).not.toContainText("1 of other");
  expect(await (await page.request.get(`${visit.url}/api/logs`)).json()).toEqual([]);
});

test("a half-typed pattern outlives a reload, and Esc asks before it drops a changed setting", async ({
  page,
  project,
  visit,
}) => {
  project.writeRubric("ui", { variants: [{ id: "calls", pattern: { regex: "assert_text" } }] });
  project.writeSet("ui", mixedCases(4));
  await visit("/rubrics/ui");
  await page.getByLabel("Pattern text").fill("assert_text\nhave_con");
  await page.reload();
  await expect(page.getByLabel("Pattern text")).toHaveValue("assert_text\nhave_con");

  await button(page, "Settings").click();
  await page.getByLabel("Repair message").fill("Half a thought");
  await page.keyboard.press("Escape");
  const question = page.getByRole("dialog", { name: "Discard your changes?" });
  await button(question, "Cancel").click();
  await expect(page.getByLabel("Repair message")).toHaveValue("Half a thought");
});
