import { expect, vi } from "vitest";
import { test } from "./support/fixtures";
import { mixedCases } from "./support/project";
import { appOn } from "./support/routes";

const RUN = "rubrics/[name]/run";

test.for([
  ["its settings change", ({ project, judge }) => project.writeJudge({ ...judge.settings, model: "other" })],
  ["it answers the command", ({ project }) => project.rubric("run", "ui")],
  ["it passes its test", ({ app }) => app("POST", "judges/[name]/test", { name: "scripted" })],
])("the app forgets a judge's failure once %s", async ([, mend], { project, judge }) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(4));
  const app = appOn(project);
  judge.intercept = () => ({ status: 401 });
  await app("POST", RUN, { body: {} });
  await vi.waitUntil(async () => !(await app("GET", RUN)).body.isRunning, { timeout: 30_000 });
  expect((await app("GET", RUN)).body.error).toContain("scripted");

  judge.intercept = () => undefined;
  await mend({ project, judge, app });
  expect((await app("GET", RUN)).body).toBeNull();
});
