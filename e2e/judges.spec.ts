import { expect } from "@playwright/test";
import { mixedCases } from "../tests/support/project";
import { button, expectAccessible, test } from "./workbench";

const keyed = test.extend({
  project: async ({ project }, use) => {
    project.env = {
      OFFICE_KEY: "key-of-the-office",
      OTHER_KEY: "other",
      RUBRIC_CACHE_DIR: project.path(".user"),
    };
    await use(project);
  },
});

keyed(
  "no code or key is sent before the host and the variable have been shown and allowed",
  async ({ page, project, judge, visit }) => {
    project.writeJudge({ ...judge.settings, apiKeyEnv: "OFFICE_KEY" });
    project.writeRubric("ui");
    project.writeSet("ui", mixedCases(2));
    await visit("/rubrics/ui");
    await expect(page.getByText(`code to ${judge.url}, with the value of OFFICE_KEY`)).toBeVisible();
    await button(page, "Score all").click();
    await expect(page.getByText("Nothing was sent.")).toBeVisible();
    expect(judge.requests).toEqual([]);
    await button(page, "allow it").click();
    await expect(button(page, "allow it")).toBeHidden();
    await button(page, "Score all").click();
    await expect(page.getByText("Everything is scored.")).toBeVisible();

    await visit("/judges");
    const card = page.getByRole("region", { name: "Judge scripted" });
    await button(card, "Test").click();
    await expect(card).toContainText(/answers as scripted-1.*Finds a named call: yes.*Reads a negation: no/);
    expect(await page.content()).not.toContain("key-of-the-office");
    await expectAccessible(page);

    project.writeJudge({ ...judge.settings, apiKeyEnv: "OTHER_KEY" });
    await expect(card).toContainText("with the value of OTHER_KEY");
    expect((await project.rubric("judges")).stdout).toMatch(/scripted \(default\).*OTHER_KEY +ui/);
    expect((await project.json("judges", "--test")).model).toBe("scripted-1");
  },
);
