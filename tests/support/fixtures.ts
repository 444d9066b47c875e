import { test as base, onTestFinished } from "vitest";
import { serveOnLoopback } from "./loopback";
import { mixedCases, Project } from "./project";
import { scriptedJudge } from "./scripted-judge";

export function newProject() {
  const project = new Project();
  onTestFinished(() => project.remove());
  return project;
}

export async function newServer(answer) {
  const server = await serveOnLoopback(answer);
  onTestFinished(() => server.close());
  return server;
}

/** `project` is a fresh repository; `judge` is a scripted judge that it uses by default. */
export const test = base.extend({
  project: async ({ task: _task }, use) => {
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
});

/** Writes, runs and publishes a rubric at threshold 0.5, then forgets the requests that this took. */
export async function goLive({ project, judge }, name = "ui", fields = {}, flags = []) {
  project.writeRubric(name, fields);
  project.writeSet(name, mixedCases(4));
  await project.rubric("run", name);
  const published = await project.rubric(
    "publish",
    name,
    "--variant",
    "first",
    "--threshold",
    "0.5",
    ...flags,
  );
  if (published.code !== 0) throw new Error(published.text);
  judge.requests.length = 0;
}
