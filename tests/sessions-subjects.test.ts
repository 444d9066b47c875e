import { expect } from "vitest";
import { claude, jsonl } from "./support/claude-transcript";
import { test } from "./support/fixtures";
import { importFrom } from "./support/transcripts";

const { call, correct, edit, say, write } = claude();
const guarded = (name, handler) =>
  `function ${name}() {\n  try {\n    work();\n  } catch (error) {\n    ${handler};\n  }\n}\n`;
const file = (handler, more = "") => guarded("load", handler) + guarded("save", "ignore()") + more;
const CORRECTED = jsonl(
  say("Go"),
  correct("a.ts", file("ignore(error)"), "Do not swallow it", file("throw error", guarded("added", "log()"))),
);

test.for([
  [{ subject: "function" }, 1, /^function load/],
  [{ subject: "node", select: "catch" }, 4, /^catch/],
])(
  "a correction gives the %j that it changed, and what took its place",
  async ([fields, line, opening], { project }) => {
    project.writeRubric("r", fields);
    const { cases } = await importFrom(
      project,
      { "t.jsonl": CORRECTED },
      { subject: undefined, rubric: "r" },
    );
    expect(cases).toMatchObject([
      {
        label: "fail",
        suggested: true,
        state: { code: expect.stringContaining("ignore(error)") },
        origin: { line },
      },
      {
        label: "pass",
        suggested: true,
        state: { code: expect.stringContaining("throw error") },
        origin: { line },
      },
    ]);
    for (const { state } of cases) expect(state.code).toMatch(opening);
  },
);

test("what `when` leaves out is no case", async ({ project }) => {
  const { cases } = await importFrom(
    project,
    { "t.jsonl": CORRECTED },
    { subject: "function", when: "ignore" },
  );
  expect(cases.map(({ label }) => label)).toEqual(["fail"]);
});

test("of an agent's hunks, only the corrected one is a case", async ({ project }) => {
  const text = (top, middle, end) => `${top}\n1\n2\n3\n4\n${middle}\n5\n6\n7\n8\n${end}\n`;
  const records = [
    say("Go"),
    write("a.sql", text("kept", "DROP a", "end"), text("top", "middle", "end")),
    say("Never drop"),
    write("a.sql", text("kept", "RENAME a", "extra"), text("kept", "DROP a", "end")),
  ];
  const { cases, sides } = await importFrom(project, { "t.jsonl": jsonl(records) }, { subject: "hunk" });
  expect(sides).toEqual([
    ["fail", "@@ ... @@\n 2\n 3\n 4\n-middle\n+DROP a\n 5\n 6\n 7"],
    ["pass", "@@ ... @@\n 2\n 3\n 4\n-middle\n+RENAME a\n 5\n 6\n 7"],
  ]);
  expect(cases[0]).toMatchObject({ group: "a.sql", state: { path: "a.sql" }, origin: { line: 6 } });
});

const bash = (command, result = {}) => call("Bash", "", { command }, result);
const REFUSED = { is_error: true, content: "The user doesn't want to proceed with this tool use." };

async function messagesIn(project, ...records) {
  const { cases, warnings } = await importFrom(
    project,
    { "t.jsonl": jsonl(records) },
    { subject: "message" },
  );
  expect(warnings.join()).not.toContain("0 edits");
  return { cases, said: cases.map(({ state, label }) => [state.message, label]) };
}

test("a refused message is the bad side of the one that followed it", async ({ project }) => {
  const { cases, said } = await messagesIn(
    project,
    say("Go"),
    edit("a.rb", "1\n", "1", "2"),
    bash("git commit -am wip", REFUSED),
    say("Say why"),
    bash(`git commit -am "$(cat <<'EOF'\nRaise the fee\n\nIt was too low.\nEOF\n)"`),
    bash("git commit -m 'Use password=hunter2222'"),
  );
  expect(said).toEqual([
    ["wip", "fail"],
    ["Raise the fee\n\nIt was too low.", "pass"],
    ["Use password=[REDACTED]", undefined],
  ]);
  const shared = { group: cases[0].group, state: { files: "a.rb" }, note: "Say why", suggested: true };
  expect(cases.slice(0, 2)).toMatchObject([shared, shared]);
});

test("an amended message is the bad side, with the files of its commit", async ({ project }) => {
  const commit = project.commit("Add the cart", { "cart.rb": "1\n" });
  const amend = bash("git commit --amend -m 'Add the cart'", {
    content: `[main ${commit.slice(0, 7)}] Add the cart`,
  });
  const { cases, said } = await messagesIn(project, say("Go"), bash("git commit -m stuff"), amend);
  expect(said).toEqual([
    ["stuff", "fail"],
    ["Add the cart", "pass"],
  ]);
  expect(cases[0]).toMatchObject({
    group: commit,
    state: { files: "cart.rb" },
    origin: { kind: "session", commit },
  });
});

test("a message that was given again, or failed for its code, was not wrong", async ({ project }) => {
  const { said } = await messagesIn(
    project,
    say("Go"),
    bash("git commit -m One", REFUSED),
    bash("git commit -m One"),
    bash("git commit --amend --no-edit"),
    bash("git commit -m Two", { is_error: true, content: "lint failed" }),
    edit("a.rb", "1\n", "1", "2"),
    bash("git commit -m Three"),
  );
  expect(said).toEqual([
    ["One", undefined],
    ["Two", undefined],
    ["Three", undefined],
  ]);
});

test("Codex's messages are read from each form of its shell calls", async ({ project }) => {
  const ran = (id, given, output = "ok") =>
    [
      { type: "function_call", call_id: id, ...given },
      { type: "function_call_output", call_id: id, output },
    ].map((payload) => ({ type: "response_item", payload }));
  const { said } = await messagesIn(
    project,
    { type: "session_meta", payload: { id: "c1", cwd: "/srv/shop" } },
    ran(
      "1",
      { arguments: JSON.stringify({ command: ["bash", "-lc", "git commit -m 'A b'"] }) },
      "rejected by user",
    ),
    ran("2", { arguments: JSON.stringify({ command: ["git", "commit", "-m", "It's c"] }) }),
    ran("3", { arguments: JSON.stringify({ cmd: "git commit -m d" }) }),
    ran("4", { input: 'await tools.exec_command({ cmd: "git commit -m \\"e f\\"" })' }),
  );
  expect(said).toEqual([
    ["A b", "fail"],
    ["It's c", "pass"],
    ["d", undefined],
    ["e f", undefined],
  ]);
});

test("Cursor's messages are read too", async ({ project }) => {
  const { said } = await messagesIn(
    project,
    { role: "user", message: { content: [{ type: "text", text: "<user_query>Go</user_query>" }] } },
    {
      role: "assistant",
      message: { content: [{ type: "tool_use", name: "Shell", input: { command: "git commit -m One" } }] },
    },
  );
  expect(said).toEqual([["One", undefined]]);
});
