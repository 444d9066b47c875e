import { expect } from "@playwright/test";
import { button, expectAccessible, test } from "./workbench";

const change = (path, text, label) => ({
  label,
  state: {
    title: `Edit ${path}`,
    files: path,
    diff: `diff --git a/${path} b/${path}\n@@ -0,0 +1 @@\n+${text}\n`,
  },
});

test("a gate is added beside a wording, and history shows what each lets through", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("merge", { role: "merge", subject: "change" });
  project.writeSet("merge", [
    change("a.md", "assert_text", "pass"),
    change("db/a.rb", "assert_text", "fail"),
    change("app/a.rb", "pay", "fail"),
  ]);
  await project.rubric("run", "merge");
  await visit("/rubrics/merge");
  const dialog = page.getByRole("dialog");
  await button(page, "Add a gate").click();
  await button(dialog, "Save").click();
  await expect(dialog).toContainText("needs maxChangedLines or maxNewFiles");
  await dialog.getByLabel("Kind").selectOption("paths");
  await dialog.getByLabel("Forbidden paths").fill("db/**");
  await expectAccessible(page);
  await button(dialog, "Save").click();
  await expect(page.getByRole("row", { name: /^Gates alone both/ })).toContainText(/2 of 3.*1 of 2.*1 of 2/);
  await expect(page.getByRole("row", { name: /^Gates and first/ })).toContainText(/1 of 3.*0 of 1.*0 of 2/);
  await expectAccessible(page);

  await button(page, "Delete the paths gate").click();
  await expect.poll(() => project.read("rubrics/merge/rubric.yaml")).not.toContain("db/**");
  await button(page, "Put it back").click();
  await expect.poll(() => project.read("rubrics/merge/rubric.yaml")).toContain("db/**");
});

test("a rubric of gates alone goes from its template to a check", async ({ page, project, visit }) => {
  await visit("/");
  await page.getByLabel("Changes stay small").check();
  await button(page, "Create the rubric").click();
  const dialog = page.getByRole("dialog");
  await button(page, "Edit the budget gate").click();
  await dialog.getByLabel("Most changed lines").fill("1");
  await button(dialog, "Save").click();
  await expect(page.getByText("at most 1 changed line")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Publish").click();
  await button(dialog, "Publish").click();
  await button(dialog, "Done").click();
  project.stage({ "a.txt": "a\nb\n" });
  expect(await project.rubric("check")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Split this change"),
  });

  await visit("/rubrics/change-budget/figures");
  await expect(page.getByRole("link", { name: "Go to Calibrate" })).toBeVisible();
  await visit("/");
  await expect(page.getByRole("link", { name: "Install the git hooks" })).toBeVisible();
  await expectAccessible(page);
});

test("saving a glob or a gate that cannot work warns, until it is put right", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.commit("Start", { "spec/a.rb": "1\n", "db/migrate/1.rb": "1\n" });
  project.writeRubric("ui", { applies: { include: ["spec"] } });
  await visit("/rubrics/ui");
  const dialog = page.getByRole("dialog");
  await expect(page.getByText('Write "spec/**".')).toBeVisible();
  await button(page, "Settings").click();
  await dialog.getByLabel("Files to check").fill("spec/**");
  await button(dialog, "Save").click();
  await expect(page.getByText('Write "spec/**".')).toBeHidden();

  const gates = page.getByRole("region", { name: "Gates" });
  await button(page, "Add a gate").click();
  await expect(dialog).toContainText("runs only when a change touches");
  await dialog.getByLabel("Kind").selectOption("paths");
  await dialog.getByLabel("Forbidden paths").fill("/spec/**\ndb/migrate");
  await button(dialog, "Save").click();
  await expect(gates).toContainText(/Write "spec\/\*\*".*db\/migrate\/1.rb alone is let through/s);
  await expectAccessible(page);
  await button(page, "Publish").click();
  await expect(dialog).toContainText("alone is let through");
});
