import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { goodTest, mixedCases, testFile } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

const unlabelled = (count) => mixedCases(count).map(({ code }) => ({ code }));
const casesOf = async (project, set = "ui") => (await project.json("cases", set)).cases;
const labelsOf = async (project) => (await casesOf(project)).map(({ label }) => label);
const code = (page) => page.getByRole("region", { name: "Code" });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a note is saved on its own case, with or without a label, and undo keeps it", async ({
  page,
  project,
  visit,
}) => {
  project.writeSet("ui", unlabelled(4));
  await visit("/sets/ui?case=c0");
  const note = page.getByLabel("Note");
  await expect(code(page)).toContainText("page 0");
  await press(page, "n", ..."thin", "Escape", "b", "k", "g", "u");
  await expect(page.getByText(/Undid the label "good"/)).toBeVisible();
  expect((await casesOf(project))[0]).toMatchObject({ label: "fail", note: "thin" });

  await visit("/sets/ui?case=c1");
  await expect(code(page)).toContainText('"/1"');
  await press(page, "n", ..."later", "Escape", "s");
  await expect(code(page)).not.toContainText('"/1"');
  await expect(note).toHaveValue("");
  await expect
    .poll(async () => (await casesOf(project)).map((each) => each.note))
    .toEqual(["thin", "later", undefined, undefined]);

  await visit("/sets/ui?case=c0");
  await expect(note).toHaveValue("thin");
  await note.fill("");
  await page.getByRole("link", { name: "Cases" }).click();
  await expect.poll(async () => (await casesOf(project))[0].note).toBeUndefined();
  await expect(button(page, "Undo")).toHaveAttribute("title", "Undo the note on case c0");
  await press(page, "u");
  await button(page, "Undo it").click();
  await expect.poll(async () => (await casesOf(project))[0].note).toBe("thin");
});

test("quick keys wait for their cases, and a failed save stays said while the keys go on", async ({
  page,
  project,
  visit,
}) => {
  project.writeSet("ui", unlabelled(8));
  await visit("/sets/ui?case=c0");
  await expect(code(page)).toContainText("page 0");
  const { promise: loading, resolve: load } = withResolvers();
  await page.route("**/api/sets/ui/case?*", (route) => loading.then(() => route.continue()));
  await press(page, "g", "g", "g", "b", "u");
  await expect(page.getByText(/keys? waits? for the next case/)).toBeVisible();
  load();
  await expect(page.getByText(/Undid the label "bad"/)).toBeVisible();
  expect((await labelsOf(project)).filter(Boolean)).toEqual(["pass", "pass", "pass"]);

  await page.route(
    "**/api/sets/ui/labels",
    (route) => sleep(700).then(() => route.fulfill({ status: 503 })),
    { times: 1 },
  );
  await press(page, "b", "g");
  await expect(page.getByText("4 of 8 labelled")).toBeVisible();
  const shown = await code(page).textContent();
  await expect(page.getByRole("alert").filter({ hasText: "was not saved" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(page.getByText("5 of 8 labelled: 4 good, 1 bad")).toBeVisible();
  await expect(code(page)).toHaveText(shown);
});

function withResolvers() {
  let resolve = () => undefined;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

test("a bulk label says what it flips, a second key labels nothing, and all of it can be undone", async ({
  page,
  project,
  visit,
}) => {
  project.writeSet("ui", [...unlabelled(3), { code: "from a sheet", label: "fail" }]);
  await project.rubric("label", "ui", "c0", "c1", "fail", "--note", "careful", "--pin");
  const before = await casesOf(project);
  await visit("/sets/ui/cases?case=c3");
  await expect(code(page)).toContainText("from a sheet");
  await press(page, "c");
  await expect(page.getByText("This one is from a file")).toBeVisible();

  await page.getByLabel("Select all").check();
  await press(page, "g");
  await expect(page.getByRole("dialog")).toContainText("flips 2 labels that a person gave, and drops 2 pins");
  await expectAccessible(page);
  await button(page, "Label good").click();
  await expect(button(page, "Undo")).toHaveAttribute("title", 'Undo the label "good" on 4 cases');
  await press(page, "b");
  await expect(page.getByText("Select some cases, or open one.")).toBeVisible();
  await page.getByLabel("Select all").check();
  await press(page, "Delete");
  await expect(page.getByText("This set has no cases")).toBeVisible();

  await page.reload();
  for (const action of ["the removal of 4 cases", 'the label "good" on 4 cases']) {
    await expect(button(page, "Undo")).toHaveAttribute("title", `Undo ${action}`);
    await press(page, "u");
    await expect(page.getByRole("dialog")).toContainText(`This takes back ${action}`);
    await button(page, "Undo it").click();
    await expect(page.getByText(`Undid ${action}`)).toBeVisible();
  }
  expect(await casesOf(project)).toEqual(before);
});

test("a set and a rubric are renamed, and deleted after a question", async ({
  page,
  project,
  judge: _judge,
  visit,
}) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(2));
  project.writeSet("other", mixedCases(2));
  async function rename(name) {
    await page.getByLabel("New name").fill(name);
    await button(page.getByRole("dialog"), "Rename").click();
  }
  await visit("/sets/ui/summary");
  await button(page, "Rename").click();
  await rename("other");
  await expect(page.getByRole("dialog")).toContainText("already exists");
  await rename("tests");
  await expect(page).toHaveURL(/sets\/tests\/summary/);
  await visit("/rubrics/ui");
  await button(page, "Rename").click();
  await rename("pages");
  await expect(page).toHaveURL(/rubrics\/pages/);
  expect(project.read("rubrics/pages/rubric.yaml")).toContain("tests");

  for (const [path, action, folder] of [
    ["/rubrics/pages", "Delete the rubric", "rubrics/pages"],
    ["/sets/tests/summary", "Delete the set", "labeled-sets/tests"],
  ]) {
    await visit(path);
    await button(page, action).click();
    await expect(page.getByRole("dialog")).toContainText("This deletes");
    expect(project.has(folder)).toBe(true);
    await button(page.getByRole("dialog"), "Delete").click();
    await expect(page).toHaveURL(`${visit.url}/`);
    expect(project.has(folder)).toBe(false);
  }
});

test("a sheet is shown as it will be stored, read again once it is mended, and its import is undone", async ({
  page,
  project,
  visit,
}) => {
  const sheet = (word) =>
    project.write({
      "a.csv": `ID,Code,Result,Comment\n1,visit ${word},Approved,looks fine\n2,visit shop,Rejected,thin\n`,
    });
  await visit("/import?from=file&set=s");
  sheet("cart");
  await page.getByLabel("CSV, TSV").setInputFiles(project.path("a.csv"));
  await page.getByLabel("“Approved” means").selectOption("good");
  await expect(page.getByLabel("“Rejected” means")).toHaveValue("fail");
  await expect(page.getByText("Would add 2 cases and 2 labels")).toBeVisible();
  await expect(code(page)).toContainText(/Note: looks fine.*visit cart/);
  await expect(page.getByLabel("CSV, TSV")).toHaveValue("");
  sheet("basket");
  await page.getByLabel("CSV, TSV").setInputFiles(project.path("a.csv"));
  await expect(code(page)).toContainText("visit basket");
  await expectAccessible(page);

  await button(page, /^Import$/).click();
  await expect(page.getByText("Added 2 cases")).toBeVisible();
  expect((await casesOf(project, "s")).map(({ state }) => state)).toEqual([
    { code: "visit basket" },
    { code: "visit shop" },
  ]);
  await button(page, "Undo").click();
  await expect(page.getByRole("dialog")).toContainText("takes 2 cases out of the set");
  await button(page, "Undo it").click();
  await expect.poll(() => casesOf(project, "s")).toEqual([]);
});

test("PRs are not offered to a set of tests", async ({ page, project, visit }) => {
  project.writeSet("ui", mixedCases(2));
  await visit("/import?set=ui");
  await expect(page.getByLabel("Into the set")).toHaveValue("ui");
  await button(page, "PRs").click();
  await expect(page.getByLabel("Into the set")).toHaveValue("ui-prs");
});

test("skipping keeps to the queue's mix, and the code around a case can be read", async ({
  page,
  project,
  visit,
}) => {
  const tests = Array.from({ length: 40 }, (_, n) => [`test/${n}_test.rb`, testFile(goodTest(`case ${n}`))]);
  project.commit("Add tests", Object.fromEntries(tests));
  await project.rubric("import", "specs", "--set", "ui", "--glob", "test/**");
  const splits = new Map((await casesOf(project)).map(({ id, split }) => [id, split]));
  await visit("/sets/ui");
  await page.getByText("The code around it").click();
  const seen = [];
  while (seen.length < 9) {
    await expect
      .poll(() => seen.includes(new URL(page.url()).searchParams.get("case") ?? seen[0]))
      .toBe(false);
    await expect(code(page)).toContainText("class CartTest");
    seen.push(new URL(page.url()).searchParams.get("case"));
    await press(page, "s");
  }
  expect(seen.filter((id) => splits.get(id) === "holdout")).toHaveLength(3);
});
