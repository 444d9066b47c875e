import { expect } from "vitest";
import { claude, jsonl } from "./support/claude-transcript";
import { test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";
import { censusOf, importFrom } from "./support/transcripts";

const { say, write, edit, refuse, call, correct } = claude();

test("only the test that changed is kept, as two suggestions in one group", async ({ project }) => {
  const before = testFile(goodTest("kept"), thinTest("cart"));
  const after = testFile(goodTest("brand new"), goodTest("kept"), goodTest("cart"));
  const files = { "a.jsonl": jsonl(correct("test/cart_test.rb", before, "Assert the heading", after)) };
  const { cases, labelled, suggested } = await importFrom(project, files, { subject: "test" });
  const shared = {
    group: "test/cart_test.rb",
    source: "history",
    suggested: true,
    note: "Assert the heading",
    origin: { kind: "session", agent: "claude-code", session: "s1", partial: false },
  };
  expect(cases).toMatchObject([
    { ...shared, label: "fail", state: { code: expect.stringContaining("assert_current_path") } },
    { ...shared, label: "pass", state: { code: expect.stringMatching(/"cart"[\s\S]*assert_text/) } },
  ]);
  expect([labelled, suggested]).toEqual([0, 2]);
  expect(await importFrom(project, files, { subject: "test" })).toMatchObject({
    added: 0,
    suggested: 0,
    unchanged: 2,
  });
});

test("a comment counts when its own words change, or when it goes", async ({ project }) => {
  const before = "# Adds\nadd(1)\n\n# Cents\npay(1)\n\n# Saves\nsave\n";
  const after = "add(1)\n\n# Cents\npay(2)\n\n# Before the lock ends\nsave\n";
  const files = { "a.jsonl": jsonl(correct("a.rb", before, "Fewer comments", after)) };
  expect((await importFrom(project, files, { subject: "comment" })).sides).toEqual([
    ["fail", "# Adds"],
    ["fail", "# Saves"],
    ["pass", "# Before the lock ends"],
  ]);
});

test("both sides of a change start from one base, and the person's words stay out of the state", async ({
  project,
}) => {
  project.writeRubric("other", { subject: "change", sets: ["s"] });
  const records = [
    say("Raise the fee"),
    edit("a.rb", "fee = 1\n", "1", "2"),
    say("No, three"),
    edit("a.rb", "fee = 2\n", "2", "3"),
  ];
  const { cases } = await importFrom(project, { "a.jsonl": jsonl(records) }, { subject: undefined });
  const state = (fee) => ({
    title: "Raise the fee",
    files: "a.rb",
    diff: `diff --git a/a.rb b/a.rb\n--- a/a.rb\n+++ b/a.rb\n@@ -1 +1 @@\n-fee = 1\n+fee = ${fee}\n`,
  });
  expect(cases.map((each) => each.state)).toEqual([state(2), state(3)]);
});

test("a refused edit is rebuilt on the whole file, with its tabs and dollar signs", async ({ project }) => {
  const records = [say("Go"), refuse("a.go", "x", "$& $$", "Use y"), edit("a.go", "a\n\tx\n", "x", "y")];
  const { sides, cases } = await importFrom(project, { "a.jsonl": jsonl(records) });
  expect(sides).toEqual([
    ["fail", "a\n\t$& $$\n"],
    ["pass", "a\n\ty\n"],
  ]);
  expect(cases[0]).toMatchObject({ note: "Use y", origin: { correction: "refused", partial: false } });
});

test("a refusal that was never redone gives one partial case, with the next message", async ({ project }) => {
  const { cases } = await importFrom(project, {
    "a.jsonl": jsonl(refuse("a.go", "x", "z"), say("Leave it")),
  });
  expect(cases).toMatchObject([
    { label: "fail", note: "Leave it", state: { code: "z" }, origin: { partial: true } },
  ]);
});

test("a fix that is corrected in its turn is bad", async ({ project }) => {
  const multi = call(
    "MultiEdit",
    "a.rb",
    { edits: [{ old_string: "2", new_string: "3" }] },
    {},
    { originalFileContents: "v2" },
  );
  const records = [
    correct("a.rb", "v1", "Wrong", "v2"),
    say("[Request interrupted by user]"),
    say("Still wrong"),
    multi,
  ];
  const { sides, cases } = await importFrom(project, { "a.jsonl": jsonl(records) });
  expect(sides).toEqual([
    ["fail", "v1"],
    ["fail", "v2"],
    ["pass", "v3"],
  ]);
  expect(cases[2].origin.correction).toBe("interrupted");
});

test.for([
  ["Stop hook feedback:\nAssert what a person sees.", {}],
  ["<command-name>/review</command-name>", {}],
  ["<system-reminder>Be brief</system-reminder>", {}],
  ["This session is being continued from before", {}],
  ["Implement the following plan: fix it", {}],
  ["ok, go ahead", {}],
  ["Done, commit this and push.", {}],
  ["commit please, then open a draft PR", {}],
  ["Fix it", { isMeta: true }],
  ["Fix it", { isCompactSummary: true }],
  ["Fix it", { isSidechain: true }],
  ["Fix it", { origin: { kind: "peer" } }],
])("%s %j is no correction", async ([text, fields], { project }) => {
  const records = [write("a.rb", "v1"), say(text, fields), write("a.rb", "v2", "v1")];
  expect(await censusOf(project, { "a.jsonl": jsonl(records) })).toMatchObject({ edits: 2, corrections: 0 });
});

test.for([
  { type: "attachment", attachment: { type: "queued_command", prompt: "Shorter" } },
  { type: "queue-operation", operation: "enqueue", content: "Shorter" },
])("text typed mid-turn is heard once: $type", async (queued, { project }) => {
  const records = [
    write("a.rb", "v1"),
    queued,
    write("a.rb", "v2", "v1"),
    say("Shorter"),
    write("a.rb", "v3", "v2"),
  ];
  const { sides } = await importFrom(project, { "a.jsonl": jsonl(records) });
  expect(sides).toEqual([
    ["fail", "v1"],
    ["pass", "v3"],
  ]);
});

test("a slash command typed mid-turn is no correction", async ({ project }) => {
  const queued = { type: "queue-operation", operation: "enqueue", content: "/review 12" };
  const records = [write("a.rb", "v1"), queued, write("a.rb", "v2", "v1")];
  expect(await censusOf(project, { "a.jsonl": jsonl(records) })).toMatchObject({ edits: 2, corrections: 0 });
});

test("resolving a merge is no correction, in any of its files", async ({ project }) => {
  const records = [
    write("a.rb", "v1\n"),
    write("b.rb", "w1\n"),
    say("It clashes with main"),
    write("a.rb", "v2\n", "<<<<<<< HEAD\nv1\n=======\nv2\n>>>>>>> main\n"),
    write("b.rb", "w2\n", "w1\n"),
  ];
  expect(await censusOf(project, { "a.jsonl": jsonl(records) })).toMatchObject({ edits: 4, corrections: 0 });
});

test("failed and unanswered edits were not applied, and that is said loudly", async ({ project }) => {
  const failed = call("Write", "a.rb", { content: "v1" }, { is_error: true }, "Error: not read yet");
  const { warnings } = await censusOf(project, { "a.jsonl": jsonl(failed, write("a.rb", "v2")[0]) });
  expect(warnings).toEqual([expect.stringContaining("1 file, 0 edits")]);
});

test("torn lines, replayed records, earlier copies and forks leave one correction", async ({ project }) => {
  const records = correct("a.rb", "v1", "Wrong", "v2");
  const files = {
    "a.jsonl": jsonl(
      records.slice(0, 2),
      '{"type":"user","mess',
      { type: "novel" },
      records.slice(2),
      records,
    ),
    "earlier.jsonl": jsonl(records.slice(0, 3)),
    "fork.jsonl": jsonl(records.map((record) => ({ ...record, sessionId: "s2" }))),
  };
  const { transcripts, added } = await importFrom(project, files);
  expect(transcripts).toMatchObject({
    files: 3,
    edits: 2,
    corrections: 1,
    withCorrections: 1,
    badLines: 1,
    unknownRecords: 1,
  });
  expect(added).toBe(2);
});

test("a subagent's edit is corrected in its parent's transcript", async ({ project }) => {
  const child = claude("/srv/shop", "s1", { isSidechain: true });
  const files = {
    "s1/subagents/agent-1.jsonl": jsonl(child.say("Write it"), child.write("a.rb", "v1")),
    "s1.jsonl": jsonl(say("Wrong"), write("a.rb", "v2", "v1")),
  };
  expect((await importFrom(project, files)).sides).toEqual([
    ["fail", "v1"],
    ["pass", "v2"],
  ]);
});

test("Windows paths become the project's, and plans outside it are left out", async ({ project }) => {
  const windows = claude("C:\\code\\shop");
  const records = [
    windows.correct("lib\\a.rb", "v1", "Wrong", "v2"),
    windows.correct("..\\plan.md", "p1", "No", "p2"),
  ];
  const { cases, transcripts } = await importFrom(project, { "a.jsonl": jsonl(records) });
  expect(cases.map(({ state }) => state.path)).toEqual(["lib/a.rb", "lib/a.rb"]);
  expect(transcripts.outsideEdits).toBe(2);
});
