import { build } from "esbuild";
import { expect } from "vitest";
import { caseIdOf } from "@/lib/subjects/identity";
import { goLive, newProject, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

// Made up, and put together here so that no scanner takes this file for a leak.
const TOKEN = `ghp_${"q7Zr4Kx9".repeat(5).slice(0, 36)}`;
const WARNING = /Masked what looks like a secret/;
const CASES = "labeled-sets/ui/cases.jsonl";

/** Even a part of it, in whatever git would take from the workbench's folders. */
function leaks(project) {
  const files = project.git("ls-files", "-co", "--exclude-standard", "rubrics", "labeled-sets");
  return files.split("\n").filter((file) => project.read(file).includes("ghp_q7"));
}

test("a token that history holds is masked in a PR's case, which is imported once", async ({ project }) => {
  project.commit("Start");
  project.commit("Add config (#7)", { ".env": `GITHUB_TOKEN=${TOKEN}\n` });
  const preview = await project.json("import", "prs", "--set", "ui", "--dry-run");
  expect(JSON.stringify(preview)).not.toContain(TOKEN);
  const imported = await project.json("import", "prs", "--set", "ui");
  expect(imported).toMatchObject({ masked: 1, stderr: expect.stringMatching(WARNING) });
  expect(leaks(project)).toEqual([]);

  const stored = project.lines(CASES).find(({ origin }) => origin.number === 7);
  const unmaskedId = caseIdOf({ ...stored.state, diff: stored.state.diff.replace("[REDACTED]", TOKEN) });
  expect(stored).toMatchObject({ id: caseIdOf(stored.state), group: unmaskedId, origin: { unmaskedId } });
  expect(await project.json("import", "prs", "--set", "ui")).toMatchObject({ added: 0, masked: 0 });
});

test("a mutant names its masked original, and its note holds no half of a secret", async ({ project }) => {
  const spec = goodTest("shows").replace("Your cart", `${"x ".repeat(45)}${TOKEN}`);
  project.commit("Start", { "test/cart_test.rb": testFile(spec) });
  await project.rubric("import", "specs", "--set", "ui", "--glob", "test/**", "--mutants");
  const [original, mutant] = project.lines(CASES);
  expect(mutant.origin.original).toBe(original.id);
  expect(leaks(project)).toEqual([]);
});

test("a file's case keeps the id that it was given, and its note is masked", async ({ project }) => {
  const rows = [
    { id: "mine", code: `login "${TOKEN}"`, label: "pass" },
    { code: "login", label: "fail", note: `was ${TOKEN}` },
  ];
  project.write({ "rows.json": JSON.stringify(rows) });
  expect(await project.json("import", "file", "rows.json", "--set", "ui")).toMatchObject({ masked: 2 });
  expect(project.lines(CASES)[0]).toMatchObject({ id: "mine", state: { code: 'login "[REDACTED]"' } });
  expect(await project.json("import", "file", "rows.json", "--set", "ui")).toMatchObject({ unchanged: 2 });
  expect((await project.rubric("label", "ui", "mine", "fail", "--note", TOKEN)).stderr).toMatch(WARNING);
  expect(leaks(project)).toEqual([]);

  project.write({ "rows.json": JSON.stringify([{ id: "mine", code: `logout "${TOKEN}"` }]) });
  expect((await project.rubric("import", "file", "rows.json", "--set", "ui")).stderr).toContain(
    "got ids of their own",
  );
  expect(leaks(project)).toEqual([]);
});

test("a case that was stored with its secret keeps its id; doctor names it and exports mask it", async ({
  project,
}) => {
  const state = { code: `login "${TOKEN}"` };
  const id = caseIdOf(state);
  project.writeSet("ui", [{ id, state }]);
  project.write({ "rows.json": JSON.stringify([{ ...state, label: "pass" }]) });
  await project.rubric("import", "file", "rows.json", "--set", "ui");
  expect((await project.json("cases", "ui")).cases).toMatchObject([{ id, label: "pass" }]);
  expect((await project.json("doctor")).findings).toContainEqual(
    expect.objectContaining({ check: "secrets", about: "ui", detail: expect.stringContaining(id) }),
  );

  for (const file of ["out.csv", "out.jsonl"]) {
    expect((await project.rubric("export", "ui", "--out", file)).stderr).toMatch(WARNING);
    expect(project.read(file)).not.toContain(TOKEN);
    expect(await project.json("import", "file", file, "--set", "ui")).toMatchObject({ added: 0 });
  }
  const other = newProject();
  await other.rubric("import", "file", project.path("out.csv"), "--set", "ui");
  expect(await other.json("import", "file", project.path("rows.json"), "--set", "ui")).toMatchObject({
    added: 0,
    unchanged: 1,
  });
  expect((await other.json("doctor")).findings.map(({ check }) => check)).not.toContain("secrets");
});

test("try, dispute, audit and publish mask, and a verdict still finds its case", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const name = `${"x ".repeat(60)}${TOKEN}`;
  project.stage({ "a.rb": testFile(thinTest(name)), "b.rb": testFile(goodTest(name)) });
  await project.rubric("check");
  expect(JSON.stringify(judge.requests)).toContain(TOKEN);

  expect((await project.rubric("try", "ui", "b.rb", "--save", "pass")).stderr).toMatch(WARNING);
  expect((await project.rubric("audit", "draw", "ui")).stderr).toMatch(WARNING);
  const dispute = await project.json("dispute", "--why", `${TOKEN} is a fixture`);
  expect(dispute).toMatchObject({ why: "[REDACTED] is a fixture", stderr: expect.stringMatching(WARNING) });
  await project.rubric("disputes", "--confirm", dispute.case);
  const { verdicts } = await project.json("verdicts");
  expect(verdicts.map(({ label }) => label)).toEqual(["pass", "pass"]);
  expect((await project.json("rejections")).rejections).toEqual([]);
  const kept = await project.json("keep", verdicts.find(({ path }) => path === "a.rb").id, "pass");
  expect(kept.case).toBe(dispute.case);

  await project.rubric("run", "ui");
  expect((await project.json("report", "ui")).masked).toBe(2);
  expect((await project.rubric("report", "ui")).stdout).toContain("Secrets are masked in 2 cases");
  const published = await project.json("publish", "ui", "--variant", "first", "--reason", `See ${TOKEN}`);
  expect(published).toMatchObject({ version: 2, evidence: { reason: "See [REDACTED]" } });
  expect(published.warnings.join()).toContain("Secrets are masked in 2 cases");
  expect(leaks(project)).toEqual([]);
});

test("a check does not load the scanner", async () => {
  const { metafile } = await build({
    entryPoints: ["lib/cli/check.ts", "lib/cli/hook.ts", "lib/action/main.ts"],
    bundle: true,
    write: false,
    metafile: true,
    outdir: "unused",
    platform: "node",
    format: "esm",
    packages: "external",
  });
  expect(Object.keys(metafile.inputs)).toContain("lib/checks/check.ts");
  expect(Object.keys(metafile.inputs)).not.toContain("lib/base/secrets/known-secrets.ts");
});
