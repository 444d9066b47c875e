import { expect } from "vitest";
import { jsonl } from "./support/claude-transcript";
import { test } from "./support/fixtures";
import { censusOf, importFrom } from "./support/transcripts";

const patch = (from, to) =>
  `*** Begin Patch\n*** Update File: a.rb\n@@\n-fee = ${from}\n+fee = ${to}\n*** End Patch`;
const changes = (from, to) => ({
  "/srv/shop/a.rb": { type: "update", unified_diff: `@@ -2 +2 @@\n-fee = ${from}\n+fee = ${to}\n` },
});
const meta = (fields = {}) => ({ type: "session_meta", payload: { id: "c1", cwd: "/srv/shop", ...fields } });
const item = (payload) => ({ type: "response_item", payload });
const event = (payload) => ({ type: "event_msg", payload });
const typed = (text) => item({ type: "message", role: "user", content: [{ type: "input_text", text }] });
const called = (id, call, output = "Success.") => [
  item({ type: "custom_tool_call", call_id: `c${id}`, ...call }),
  item({ type: "custom_tool_call_output", call_id: `c${id}`, output }),
];

const CARRIERS = {
  apply_patch: (from, to) => called(to, { input: patch(from, to) }),
  shell: (from, to) =>
    called(to, {
      type: "function_call",
      arguments: JSON.stringify({ command: ["bash", "-lc", `apply_patch <<'E'\n${patch(from, to)}\nE`] }),
    }),
  script: (from, to) => called(to, { input: `await tools.apply_patch(${JSON.stringify(patch(from, to))})` }),
  "call and event": (from, to) =>
    called(to, { input: patch(from, to) }).toSpliced(
      1,
      0,
      event({ type: "patch_apply_end", call_id: `c${to}`, success: true, changes: changes(from, to) }),
    ),
  item_completed: (from, to) =>
    event({
      type: "item_completed",
      item: { type: "FileChange", id: `i${to}`, status: "completed", changes: changes(from, to) },
    }),
};

const FRAGMENTS = [
  ["fail", "fee = 2\n"],
  ["pass", "fee = 3\n"],
];
const WHOLE = [
  ["fail", "top\nfee = 2\n"],
  ["pass", "top\nfee = 3\n"],
];

test.for(Object.keys(CARRIERS))(
  "Codex: a patch in %s is replayed once on its commit",
  async (name, { project }) => {
    const git = { commit_hash: project.commit("Start", { "a.rb": "top\nfee = 1\n" }) };
    const said = [
      typed("<environment_context>x"),
      typed("Three"),
      event({ type: "user_message", message: "Three" }),
    ];
    const records = [meta({ git }), meta({ id: "parent" }), CARRIERS[name](1, 2), said, CARRIERS[name](2, 3)];
    const { sides, cases, transcripts } = await importFrom(project, { "r.jsonl": jsonl(records) });
    expect(sides).toEqual(WHOLE);
    expect(cases[0]).toMatchObject({
      note: "Three",
      origin: { agent: "codex", session: "c1", partial: false },
    });
    expect(transcripts.edits).toBe(2);
  },
);

/** A zstd frame of one stored block. */
function zstd(text) {
  const block = Buffer.alloc(3);
  block.writeUIntLE((Buffer.byteLength(text) << 3) | 1, 0, 3);
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58]), block, Buffer.from(text)]);
}

test("Codex: a compressed rollout with a declined patch and no commit gives fragments", async ({
  project,
}) => {
  const declined = event({
    type: "patch_apply_end",
    call_id: "d",
    status: "declined",
    changes: changes(1, 2),
  });
  const said = event({ type: "item_completed", item: { type: "UserMessage", content: [{ text: "Three" }] } });
  const failed = called(9, { input: patch(8, 9) }, "apply_patch verification failed");
  const packed = zstd(jsonl(meta(), declined, said, failed, CARRIERS.apply_patch(1, 3)));
  const { sides, cases, skipped } = await importFrom(project, {
    "r.jsonl.zst": packed,
    "cut.jsonl.zst": packed.subarray(0, 40),
  });
  expect(sides).toEqual(FRAGMENTS);
  expect(cases[0].origin).toMatchObject({ partial: true, correction: "refused" });
  expect(skipped).toMatchObject([{ reason: expect.stringContaining("could not be read") }]);
});

test("Codex: a subagent's user is no person", async ({ project }) => {
  const records = [
    meta({ thread_source: "subagent" }),
    CARRIERS.shell(1, 2),
    typed("Three"),
    CARRIERS.shell(2, 3),
  ];
  expect(await censusOf(project, { "r.jsonl": jsonl(records) })).toMatchObject({ edits: 2, corrections: 0 });
});

test("Cursor: edits have no results, and the folder's name gives the project", async ({ project }) => {
  const tool = (name, input) => ({
    role: "assistant",
    message: { content: [{ type: "tool_use", name, input }] },
  });
  const records = [
    tool("Write", { path: "/srv/shop/a.rb", contents: "top\nfee = 2\n" }),
    { type: "turn_ended", status: "success" },
    { role: "user", message: { content: [{ type: "text", text: "<user_query>\nThree\n</user_query>" }] } },
    tool("StrReplace", { path: "/srv/shop/a.rb", old_string: "2", new_string: "4" }),
    tool("ApplyPatch", patch(4, 3).replace("a.rb", "/srv/shop/a.rb")),
  ];
  const { sides, cases } = await importFrom(project, {
    "srv-shop/agent-transcripts/k/k.jsonl": jsonl(records),
  });
  expect(sides).toEqual(WHOLE);
  expect(cases[0]).toMatchObject({
    note: "Three",
    state: { path: "a.rb" },
    origin: { agent: "cursor", session: "k" },
  });
});

test("Cursor: a Markdown export is recognised, and holds no edits", async ({ project }) => {
  const text = "# Fees\n_Exported on 1/5/2026 from Cursor (2.0)_\n\n---\n\n**User**\n\nThree\n";
  const { agents, warnings } = await censusOf(project, { "chat.md": text });
  expect(agents).toEqual({ cursor: 1 });
  expect(warnings[0]).toContain("1 file, 0 edits");
});

const block = (from, to) =>
  `a.rb\n\`\`\`ruby\n<<<<<<< SEARCH\nfee = ${from}\n=======\nfee = ${to}\n>>>>>>> REPLACE\n\`\`\`\n`;
const APPLIED = "> Applied edit to a.rb  ";
const history = (...lines) => ["# aider chat started at 2026-01-05 10:00:00", ...lines, ""].join("\n");

test("Aider: only applied edits count, and the model's headings are not the person's", async ({
  project,
}) => {
  const first = history(
    "#### Raise it  ",
    block(1, 2),
    APPLIED,
    "#### Three,  ",
    "#### not two  ",
    "#### My plan",
    "```\n#### fenced  \n```",
    block(2, 3),
    APPLIED,
  );
  const second = history("#### Again  ", block(3, 4), "> The edit did not match  ").replace("10:00", "11:00");
  const { sides, cases, transcripts } = await importFrom(project, { "chat.md": first + second });
  expect(sides).toEqual(FRAGMENTS);
  expect(cases[0].note).toBe("Three,\nnot two");
  expect(transcripts).toMatchObject({ sessions: 2, withEdits: 1, edits: 2 });
});

test("Aider: commits give whole files, and an undo is a refusal", async ({ project }) => {
  project.commit("Start", { "a.rb": "top\nfee = 1\n" });
  const two = project.commit("Two", { "a.rb": "top\nfee = 2\n" }).slice(0, 7);
  project.git("reset", "-q", "--hard", "HEAD^");
  const three = project.commit("Three", { "a.rb": "top\nfee = 3\n" }).slice(0, 7);
  const text = history(
    "#### Raise it  ",
    block(1, 2),
    APPLIED,
    `> Commit ${two} Two  `,
    "#### /undo  ",
    `> Removed: ${two} Two  `,
    "#### Three  ",
    block(1, 3),
    APPLIED,
    `> Commit ${three} Three  `,
  );
  const { sides, cases } = await importFrom(project, { "chat.md": text });
  expect(sides).toEqual(WHOLE);
  expect(cases[0]).toMatchObject({
    note: "Three",
    origin: { agent: "aider", correction: "refused", partial: false },
  });
});
