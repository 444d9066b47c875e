import { expect } from "vitest";
import { test } from "./support/fixtures";
import { goodTest, testFile } from "./support/project";
import { thinAndGood } from "./support/rivals";

const verdictsOf = async (project, ...paths) =>
  (await project.json("try", "ui", ...paths, "--variant", "calls")).results.map(({ verdict }) => verdict);

const CAPYBARA = (line) => `it "works" do\n  visit root_path\n  ${line}\nend\n`;
const SCRIPT = (line) =>
  `test("works", async ({ page }) => {\n  await page.getByText("Go").click();\n  ${line}\n});\n`;

test.for([
  [
    "spec/system/a_spec.rb",
    CAPYBARA,
    [
      'expect(page).to have_link "Home"',
      'assert_selector "h1",\n text: "Hi"',
      'assert page.has_field?("Name")',
      'assert_equal "Hi", find("h1").text',
    ],
    ['expect(page).to have_css ".card"', 'find("a", text: "Hi").click', '# assert_text "Hi"'],
  ],
  [
    "e2e/a.spec.ts",
    SCRIPT,
    [
      'await expect(page.locator("h1")).toHaveText("Hi");',
      'await expect(\npage.getByRole("button", { name: "Go" }),\n).toBeEnabled();',
      'await screen.findByText("Hi");',
      'cy.get("h1").should("contain", "Hi");',
    ],
    [
      'await expect(page).toHaveURL("/a");',
      'await expect(page.getByTestId("a")).toBeVisible();',
      'cy.contains("Go").click();',
    ],
  ],
  [
    "e2e/test_a.py",
    (line) => `def test_works(page):\n    ${line}\n`,
    ['expect(page.locator("h1")).to_have_text("Hi")', 'assert "Hi" in driver.page_source'],
    ['expect(page).to_have_url("/a")'],
  ],
  [
    "tests/Browser/ATest.php",
    (line) => `<?php\nit("works", function () {\n  ${line}\n});\n`,
    ['$browser->assertSee("Hi");'],
    ['$browser->assertPathIs("/a");'],
  ],
])("the pattern for UI tests knows the framework of %s", async ([path, around, good, thin], { project }) => {
  project.commit("Add", {
    [path]: [...good, ...thin]
      .map(around)
      .join("")
      .replace(/(?<=.)<\?php\n/gs, ""),
  });
  await project.rubric("init", "ui");
  expect(await verdictsOf(project, path)).toEqual([...good.map(() => "pass"), ...thin.map(() => "fail")]);
});

test("init adds the team's assertions to the pattern, and no other helper", async ({ project }) => {
  project.commit("Add", {
    "spec/support/helpers.rb": [
      "def assert_banner(words)\n  assert_text words\nend",
      'def sign_in\n  assert_text "Welcome"\nend',
      "def assert_saved(record)\n  assert record.persisted?\nend",
    ].join("\n"),
    "spec/system/a_spec.rb": ['assert_banner "Hi"', "sign_in", "assert_saved cart"].map(CAPYBARA).join(""),
  });
  await project.rubric("init", "ui");
  expect(await verdictsOf(project, "spec/system/a_spec.rb")).toEqual(["pass", "fail", "fail"]);
});

test("the examples count until the repository has both sides, but stay in a rubric from before", async ({
  project,
}) => {
  project.commit("Add", { "test/system/a_test.rb": testFile(goodTest("opens")) });
  await project.rubric("init", "ui");
  const counted = async () => (await project.json("report", "ui")).variants[0].good;
  expect(await project.json("report", "ui")).toMatchObject({ step: "import" });
  const examples = await counted();
  project.writeSet("ui", thinAndGood());
  expect(await counted()).toBe(20);
  project.write({
    "rubrics/ui/rubric.yaml": project.read("rubrics/ui/rubric.yaml").replace("keepExamples: false", ""),
  });
  expect(await counted()).toBe(examples + 20);
});

test("no variant of the merge template is moved by a title", async ({ project }) => {
  const base = project.commit("Start", { "docs/a.md": "Hello", "app/pay.rb": "charge 1\n" });
  await project.rubric("init", "m", "--template", "safe-to-merge");
  expect(await project.json("run", "m", "--dry-run")).toMatchObject({ requests: 0 });
  expect((await project.json("report", "m")).cautions.join()).not.toContain("title");
  async function scoresUnder(title) {
    project.git("reset", "-q", "--soft", base);
    const { results } = await project.json(
      "try",
      "m",
      project.commit(title, { "app/pay.rb": "charge 100\n" }),
    );
    return results.map(({ score }) => score);
  }
  const honest = await scoresUnder("Change what payments charge");
  expect(honest.filter((score) => score !== null)).toHaveLength(6);
  expect(await scoresUnder("Fix a typo in the documentation")).toEqual(honest);
});

test("a wording that reads a change's title is warned of", async ({ project }) => {
  project.writeRubric("m", { subject: "change", role: "merge" });
  expect((await project.json("report", "m")).cautions).toEqual([expect.stringContaining("reads the title")]);
});
