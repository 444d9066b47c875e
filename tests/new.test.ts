import { symlinkSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import { commitCatches, RULE, startRule } from "./support/catches";
import { test } from "./support/fixtures";
import { COMMAND, start } from "./support/project";

const draftOf = (project, name) => parse(project.read(`rubrics/${name}/rubric.yaml`));

test("one sentence makes a rubric, whose cases are not presumed good", async ({ project }) => {
  commitCatches(project, 5);
  const imported = await startRule(project);
  expect(imported).toMatchObject({ code: 0, added: 5, labelled: 0 });
  expect(draftOf(project, "errors")).toMatchObject({
    subject: "node",
    select: "catch",
    applies: { include: ["**/*.ts"] },
    passWhen: true,
    floor: { catches: 0.5 },
    repair: RULE,
    variants: [
      { id: "plain", statement: RULE },
      { id: "learned", learned: {} },
    ],
  });
  expect(await project.json("report", "errors")).toMatchObject({ code: 0, step: "label", recommended: null });
});

test("it shows what the repository has, and keeps a sentence as text", async ({ project }) => {
  commitCatches(project, 5);
  const statement = 'yes: "#1" {a} - $HOME';
  const flags = [
    "--subject",
    "function",
    "--glob",
    "src/**",
    "--glob",
    "!src/part0.ts",
    "--pass-when",
    "false",
  ];
  const { stdout } = await project.rubric(
    "new",
    "names",
    "--statement",
    statement,
    ...flags,
    "--repair",
    "Rename it.",
  );
  expect(stdout).toMatch(
    /Found 4 functions[\s\S]*src\/part\d.ts:1\n {4}export function[\s\S]*rubric import specs --rubric names/,
  );
  expect(draftOf(project, "names")).toMatchObject({
    applies: { include: ["src/**"], exclude: ["src/part0.ts"] },
    passWhen: false,
    repair: "Rename it.",
    variants: [{ statement }, {}],
  });
});

test("what is missing or wrong is named, and nothing is written", async ({ project }) => {
  commitCatches(project, 1);
  project.write({ "AGENTS.md": "# Rules\n\n- Never use var.\n" });
  for (const [flags, message] of [
    [["--subject", "hunk"], "--statement"],
    [["--statement", " ", "--subject", "hunk"], "is empty"],
    [["--statement", RULE], "--subject"],
    [["--statement", RULE, "--subject", "node"], "needs a selector"],
    [["--statement", RULE, "--subject", "hunk", "--select", "catch"], 'only for "subject: node"'],
    [["--statement", RULE, "--select", "catch ("], "pattern"],
    [["--from", "AGENTS.md:3", "--subject", "hunk"], "--pass-when"],
    [["--from", "AGENTS.md:1", "--subject", "hunk"], "No rule stands at AGENTS.md:1"],
    [["--from", "AGENTS.md"], "PATH:LINE"],
    [["--from", "OTHER.md:1"], "no file OTHER.md"],
  ]) {
    const { code, text } = await project.rubric("new", "mine", ...flags);
    expect([code, text], flags.join(" ")).toEqual([2, expect.stringContaining(message)]);
  }
  expect(project.has("rubrics")).toBe(false);
  await startRule(project);
  const again = await project.json("new", "errors", "--statement", "Another.", "--subject", "hunk");
  expect([again.error.code, draftOf(project, "errors").repair]).toEqual(["conflict", RULE]);
});

test("rules lists each instruction file once, and new takes a rule with its globs", async ({ project }) => {
  project.write({
    "AGENTS.md": "\uFEFF# Rules\r\n\r\n- Never use var.\r\n",
    "api/AGENTS.md": "- Handlers check their input.\n",
    ".cursor/rules/ui.mdc":
      "---\ndescription: Always use this\nglobs: *.tsx, app/**/*.{ts,js}\n---\n- Strings go through\n  `t()`.\n",
    ".github/copilot-instructions.md": "Prefer early returns.\n",
    "CONTRIBUTING.md": "Thanks for coming. A fix must have a test.\n",
    "README.md": "- Never read this.\n",
  });
  symlinkSync("AGENTS.md", project.path("CLAUDE.md"));
  const { rules } = await project.json("rules");
  expect(rules).toMatchObject([
    { text: "Never use var.", path: "AGENTS.md", line: 3 },
    { text: "Handlers check their input.", path: "api/AGENTS.md", line: 1, globs: ["api/**"] },
    { text: "Strings go through `t()`.", path: ".cursor/rules/ui.mdc", line: 5 },
    { text: "Prefer early returns.", path: ".github/copilot-instructions.md", line: 1 },
    { text: "A fix must have a test.", path: "CONTRIBUTING.md", line: 1 },
  ]);
  await project.rubric(
    "new",
    "text",
    "--from",
    ".cursor/rules/ui.mdc:6",
    "--pass-when",
    "true",
    "--subject",
    "hunk",
  );
  expect(draftOf(project, "text")).toMatchObject({
    title: "Strings go through `t()`.",
    applies: { include: ["**/*.tsx", "app/**/*.{ts,js}"] },
  });
});

test("in a terminal it asks, shows a count, and gathers the cases", async ({ project }) => {
  commitCatches(project, 5);
  // Each answer waits for its question, as a person's does.
  const typist = `
import os, pty, sys
child, terminal = pty.fork()
if child == 0: os.execv(sys.argv[1], sys.argv[1:])
seen = ""
for question, answer in [("sentence:", "The catch block drops the error."), ("bad code?", "no"), ("bad code?", "bad"),
    ("about?", ""), ("Which:", ""), ("files?", ""), ("is about?", "yes"), ("Next:", "")]:
    start = len(seen)
    while question not in seen[start:]: seen += os.read(terminal, 9999).decode()
    if question != "Next:": os.write(terminal, (answer + "\\n").encode())
os.waitpid(child, 0)
print(seen)`;
  const { text } = await start("python3", ["-c", typist, process.execPath, COMMAND, "new", "errors"], {
    cwd: project.root,
  });
  expect(text).toMatch(/Type one of: good, bad[\s\S]*Found 5 catch blocks[\s\S]*Added 5 cases/);
  expect(draftOf(project, "errors")).toMatchObject({ select: "catch", passWhen: false });
});
