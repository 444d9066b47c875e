import { expect } from "@playwright/test";
import { githubServer, pullRequest, review } from "../tests/support/github-server";
import { test as base, button, expectAccessible } from "./workbench";

// The server reads its environment when it starts, so GitHub is set up with the project.
const test = base.extend({
  project: async ({ project }, use) => {
    const reviewed = project.commit("Change prices (#1)", { "app/price.rb": "1\n" });
    const unreviewed = project.commit("Add a cart (#2)", { "app/cart.rb": "2\n" });
    project.commit("Fix a typo (#3)", { "README.md": "3\n" });
    project.commit('Revert "Add a cart (#2)"', { "app/cart.rb": "" });
    project.stage({ "app/lock": "4\n" });
    project.git("commit", "-qm", "Bump (#4)", "--author=renovate[bot] <bot@example.com>");
    const github = await githubServer([
      pullRequest(2, unreviewed),
      pullRequest(1, reviewed, { reviews: [review("APPROVED", "reviewer")] }),
    ]);
    project.git("remote", "add", "origin", `${github.url}/team/shop.git`);
    project.env = { GITHUB_API_URL: `${github.url}/api/v3`, GITHUB_TOKEN: "made-up-token" };
    await use(project);
    github.close();
  },
});

test("PRs are filtered, previewed and imported with their reverts and reviews", async ({
  project,
  page,
  visit,
}) => {
  await visit("/import?from=prs&set=merges");
  await page.getByLabel("At most this many from bots").fill("0");
  await page.getByText("Filters").click();
  await page.getByLabel("Touching these paths").fill("app/**");
  await button(page, "Preview").click();
  await expect(page.getByText("Would add 2 cases and 1 label")).toBeVisible();
  await expect(page.getByText("Skipped 1: opened by a bot")).toBeVisible();

  await page.getByLabel("Label by the reviews on GitHub").check();
  await page.getByLabel("Clean approval").selectOption("Good");
  await page.getByLabel("Merged unreviewed").selectOption("No label");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByText("Added 2 cases and 2 labels")).toBeVisible();
  expect(project.lines("labeled-sets/merges/labels.jsonl")).toMatchObject([
    { label: "fail", source: "revert" },
    { label: "pass", source: "review", note: expect.stringContaining("Approved by reviewer") },
  ]);
  expect(await page.content()).not.toContain("made-up-token");
});
