import { beforeEach, expect } from "vitest";
import { gateMatcher, pathMatcher } from "@/lib/rubrics/applies";
import { test } from "./support/fixtures";
import { gitCommit } from "./support/hooks";

const forbid = (...globs) => ({ gates: [{ kind: "paths", forbid: globs }] });
const command = (run, files) => ({ gates: [{ kind: "command", run, files }] });
const applies = (include, exclude) => ({ applies: { include, exclude } });

async function publish(project, fields) {
  const gates = [{ kind: "budget", maxNewFiles: 9 }];
  project.writeRubric("fence", { subject: "change", variants: [], gates, ...fields });
  return project.json("publish", "fence");
}

beforeEach(({ project }) => {
  const paths = [
    "app/models/user.rb",
    "db/migrate/1.rb",
    "db/schema.sql",
    "spec/old/a.rb",
    "README.md",
    "docs/a.md",
  ];
  project.commit("Start", Object.fromEntries(paths.map((path) => [path, "1\n"])));
});

test.for([
  ["app/models", "app/models/concerns/named.rb", true],
  ["db/migrate/", "db/migrate/1.rb", true],
  ["db\\migrate", "db/migrate/1.rb", true],
  ["**/vendor", "packs/a/vendor/b/c.js", true],
  ["app/{models,views}", "app/views/a.erb", true],
  ["Gemfile.lock", "Gemfile.lock", true],
  ["app/models", "app/models_old/user.rb", false],
  ["docs/*", "docs/deep/a.md", false],
  [["app", "!app/views"], "app/views/a.erb", false],
])("in a gate, %s on %s: %s", ([globs, path, matches]) => {
  expect(gateMatcher(globs)(path)).toBe(matches);
});

test("a gate that names a folder stops a change inside it", async ({ project }) => {
  expect((await publish(project, forbid("app/models", "db/migrate/"))).warnings).toEqual([]);
  project.stage({ "app/models/user.rb": "2\n", "db/migrate/1.rb": "2\n" });
  expect(await project.rubric("check")).toMatchObject({
    code: 1,
    text: expect.stringMatching(/app\/models\/user\.rb.*db\/migrate\/1\.rb/),
  });
});

test.for([
  [applies(["spec/**"], ["sepc/old/**"]), 'excluded glob "sepc/old/**" matches no file'],
  [applies(["spec/**", "!sepc/old/**"]), '"!sepc/old/**" matches no file'],
  [applies(["spec"]), 'Write "spec/**".'],
  [applies(["**"], ["spec/old/"]), 'Write "spec/old/**".'],
  [applies(["spec/**"], ["**/*.rb"]), "leave no file"],
  [forbid("/app/models/**"), 'Write "app/models/**".'],
  [forbid("/secrets/**"), 'Write "secrets/**".'],
  [forbid("*.sql"), 'Write "**/*.sql".'],
  [forbid("*.md"), "only at the top of the repository, and not docs/a.md"],
  [forbid("db/migarte/**"), '"db/migarte/**" in "forbid" matches no file'],
  [{ ...forbid("db/migrate/**"), ...applies(["spec/**"]) }, "db/migrate/1.rb alone is let through"],
  [{ gates: [{ kind: "reverts-cleanly" }], ...applies(["spec/**"]) }, "db/migrate/1.rb alone is let through"],
  [{ gates: [{ kind: "budget", maxNewFiles: 1, ignore: ["dcos/**"] }] }, '"dcos/**" in "ignore"'],
  [{ gates: [{ kind: "mutation", report: "m.json", minScore: 1, packages: ["packs/*"] }] }, 'in "packages"'],
  [command(["git --version"]), 'each word by itself: "git", "--version".'],
  [command(["make", "a", "&&", "make", "b"]), '"&&" is passed to make'],
  [command(["true"], "*.rb"), 'Write "**/*.rb".'],
  [{ ...command(["true"], "docs"), ...applies(["spec/**"]) }, "no file that the rubric applies to"],
])("publishing %j warns", async ([fields, words], { project }) => {
  expect(await publish(project, fields)).toMatchObject({
    code: 0,
    warnings: [expect.stringContaining(words)],
  });
});

test("globs that do what they seem to get no warning", async ({ project }) => {
  const gates = [
    { kind: "paths", forbid: ["db/migrate/**", "./*.md"] },
    { kind: "mutation", report: "m.json", minScore: 1, packages: ["app/*/"] },
  ];
  const fields = { gates, ...applies(["**/*.{rb,md}", "!docs/**"], ["spec/old/**"]) };
  expect((await publish(project, fields)).warnings).toEqual([]);
});

test("publishing what is already live says so", async ({ project }) => {
  await publish(project, forbid("db"));
  expect((await publish(project, forbid("db"))).warnings).toEqual([
    expect.stringContaining("changed since v1"),
  ]);
  expect((await publish(project, forbid("app"))).warnings).toEqual([]);
});

test("committing the workbench's own files trips none of its checks", async ({ project }) => {
  await project.rubric("init", "--template", "change-budget");
  expect((await project.json("publish", "change-budget")).warnings).toEqual([]);
  await publish(project, { gates: [{ kind: "budget", maxNewFiles: 0 }, ...command(["false"], "**").gates] });
  await project.rubric("install", "git");
  await project.rubric("install", "action");
  project.git("add", "-A");
  expect(await gitCommit(project, "Set up the checks")).toMatchObject({ code: 0 });
});

test("a glob that names the workbench's own files reads them, and a gate can guard them", async ({
  project,
}) => {
  const paths = [".github/actions/rubric/index.js", "rubrics/ui/rubric.yaml", "rubrics/ui/grade.js"];
  expect(paths.map(pathMatcher({ include: ["**"] }))).toEqual([false, false, true]);
  expect(paths.map(pathMatcher({ include: ["**", "rubrics/**"] }))).toEqual([false, true, true]);
  const gates = [...forbid("rubrics").gates, { kind: "budget", maxNewFiles: 0 }];
  await publish(project, { role: "merge", gates });
  project.git("add", "rubrics");
  expect((await project.json("risk")).gates).toMatchObject([{ status: "fail" }, { status: "fail" }]);
});

test("with only the agent's hook installed, install says that commits are unchecked", async ({ project }) => {
  const unchecked = /No commit is checked .* Only the agent's own edits are/;
  expect((await project.rubric("install", "claude")).stdout).toMatch(unchecked);
  expect((await project.rubric("install")).stdout).toMatch(unchecked);
  await project.rubric("install", "git");
  expect((await project.rubric("install")).stdout).not.toContain("No commit");
});
