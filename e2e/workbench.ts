import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Project } from "../tests/support/project";
import { scriptedJudge } from "../tests/support/scripted-judge";

/** `visit` serves the project with the real command. A test fails on any error in the browser. */
export const test = base.extend({
  project: async ({ browserName: _browser }, use) => {
    const project = new Project();
    await use(project);
    project.remove();
  },
  judge: async ({ project }, use) => {
    const judge = await scriptedJudge();
    project.writeJudge(judge.settings);
    await use(judge);
    judge.close();
  },
  visit: async ({ project, page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // The browser logs every refusal from the API, which some tests provoke.
      if (message.type() === "error" && !/Failed to load resource/.test(message.text()))
        errors.push(message.text());
    });
    const server = project.rubric("open", "--port", "0", "--no-browser", "--json");
    // On a busy machine the server has taken over 20 s to start.
    await expect.poll(() => server.output.stdout, { timeout: 90_000 }).toContain("}");
    const { url } = JSON.parse(server.output.stdout);
    await use(Object.assign((path) => page.goto(url + path), { url }));
    server.child.kill();
    await server;
    expect(errors).toEqual([]);
  },
});

export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // The app has no frames, which is all that the legacy mode leaves out. The other opens a second page for each run.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Nothing but colour differs between the themes.
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await axe.analyze();
    expect(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  }
}

export const variantCard = (page, id) => page.getByRole("region", { name: `Variant ${id}`, exact: true });
export const button = (scope, name) => scope.getByRole("button", { name });
