import { expect } from "vitest";
import { claude, isolateAgents, jsonl } from "./support/claude-transcript";
import { test } from "./support/fixtures";

test("the usual folders give this repository's sessions and no other's", async ({ project }) => {
  isolateAgents(project);
  const slug = project.root.replace(/[^a-z0-9]+/gi, "-").replace(/^-/, "");
  const rollout = (cwd) => jsonl({ type: "session_meta", payload: { id: cwd, cwd } });
  project.write({
    "home/.claude/projects/any/a.jsonl": jsonl(
      claude(project.path("lib")).correct("a.rb", "v1", "Wrong", "v2"),
    ),
    "home/.claude/projects/any/b.jsonl": jsonl(
      claude(`${project.root}-old`, "s2").correct("b.rb", "w1", "No", "w2"),
    ),
    "home/.codex/archived_sessions/a.jsonl": rollout(project.root),
    "home/.codex/sessions/2026/01/05/b.jsonl": rollout("/srv/other"),
    [`home/.cursor/projects/${slug}/agent-transcripts/k/k.jsonl`]: jsonl({
      role: "user",
      message: { content: "Hi" },
    }),
    ".aider.chat.history.md": "# aider chat started at 2026-01-05 10:00:00\n",
  });
  const flags = ["import", "sessions", "--set", "s", "--subject", "file"];
  const preview = await project.rubric(...flags, "--dry-run");
  expect(preview.stdout).toMatch(/lib\/a\.rb:1 +v1 +suggested fail +Wrong/);
  expect(preview.stdout).toContain("Would add 2 cases, 0 labels and 2 suggestions");
  expect(project.has("labeled-sets")).toBe(false);

  const { transcripts, bySource } = await project.json(...flags);
  expect(transcripts.agents).toEqual({ "claude-code": 1, codex: 1, cursor: 1, aider: 1 });
  expect(bySource).toEqual([{ source: "history", suggested: true, pass: 1, fail: 1 }]);
  expect((await project.json(...flags, "--glob", "app/**")).skipped).toEqual([
    { where: "lib/a.rb", reason: "outside the globs" },
  ]);
});

test("the census ranks themes, and starts a rubric and its set from one", async ({ project }) => {
  isolateAgents(project);
  const session = (id, words) =>
    jsonl(claude("/srv/shop", id).correct(`${id}.rb`, "# Adds\nadd\n", words, "add\n"));
  project.write({
    "logs/1.jsonl": session("a", "That comment says nothing"),
    "logs/2.jsonl": session("b", "No comments, please"),
    "logs/3.jsonl": session("c", "Rename it"),
    "logs/4.jsonl": jsonl(claude().say("What does this do?")),
  });
  const census = await project.json("census", "logs");
  expect(census).toMatchObject({ sessions: 4, withEdits: 3, withCorrections: 3 });
  expect(census.themes).toMatchObject([
    { id: "comments", corrections: 2 },
    { id: "naming", corrections: 1 },
  ]);

  const start = ["census", "logs", "--start", "comments"];
  expect(await project.json(...start)).toMatchObject({ code: 0, rubric: "comments", added: 2, suggested: 2 });
  // The new rubric is read back here, for its subject.
  expect(await project.json("import", "sessions", "logs", "--set", "comments")).toMatchObject({
    added: 1,
    unchanged: 2,
  });
  expect(await project.json(...start)).toMatchObject({ code: 2, error: { code: "conflict" } });
});

test("a wrong path or theme is named, and finding nothing is a warning", async ({ project }) => {
  isolateAgents(project);
  expect(await project.rubric("census", "nowhere")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("nowhere does not exist"),
  });
  expect((await project.rubric("census", "--start", "coments")).stderr).toContain('Did you mean "comments"?');
  expect((await project.rubric("census")).stderr).toContain(
    "0 files, 0 edits: no transcript was found in ~/.claude/projects",
  );
});
