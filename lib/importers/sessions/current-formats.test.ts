import { expect } from "vitest";
import { claude, jsonl } from "@/tests/support/claude-transcript";
import { test } from "@/tests/support/fixtures";
import { goodTest, testFile, thinTest } from "@/tests/support/project";
import { importCases } from "../import-cases";
import { sourceSchema } from "../sources";
import { mineSessions } from "./mine-sessions";

function importing(project, name, text, more = {}) {
  project.write({ [`logs/${name}`]: text });
  return importCases(project.root, "s", sourceSchema.parse({ kind: "sessions", paths: ["logs"], ...more }));
}

async function mined(project, name, text) {
  project.write({ [`logs/${name}`]: text });
  const found = [];
  const mining = await mineSessions(
    project.root,
    ["logs"],
    {},
    { onCorrection: (each) => void found.push(each) },
  );
  return { ...mining, found };
}

test.for([true, false])(
  "a large file comes from Claude Code's reading of it, or the reason is true (read: %s)",
  async (isRead, { project }) => {
    const { call, edit, say } = claude();
    const path = "test/cart_test.rb";
    const content = testFile(thinTest("cart"), goodTest("other"));
    const file = {
      filePath: `/srv/shop/${path}`,
      content,
      startLine: 1,
      numLines: isRead ? 12 : 5,
      totalLines: 12,
    };
    const result = await importing(
      project,
      "a.jsonl",
      jsonl(
        call("Read", path, {}, {}, { type: "text", file }),
        edit(path, null, "assert_current_path cart_path", "assert_current_path root_path"),
        { type: "cost-state" },
        say("Assert what is on the page"),
        edit(path, null, "assert_current_path root_path", 'assert_text "Total"'),
      ),
    );
    expect(result.transcripts.unknownRecords).toBe(0);
    expect(project.lines("labeled-sets/s/cases.jsonl").map(({ origin }) => origin.partial)).toEqual(
      isRead ? [false, false] : [],
    );
    expect(result.skipped).toMatchObject(
      isRead ? [] : [{ reason: expect.stringContaining("only a part of the file") }],
    );
  },
);

const codex = (said) => {
  const item = (payload) => ({ type: "event_msg", payload });
  const write = (id, content) =>
    item({
      type: "patch_apply_end",
      call_id: id,
      success: true,
      changes: { "/p/a.py": { type: "add", content } },
    });
  return jsonl(
    { type: "session_meta", payload: { id: "s", cwd: "/p" } },
    write("1", "a\n"),
    { type: "world_state", payload: {} },
    item({ type: "user_message", message: said }),
    write("2", "b\n"),
  );
};
const cursorWrite = (path, contents) => ({
  role: "assistant",
  message: { content: [{ type: "tool_use", name: "Write", input: { path, contents } }] },
});
const cursorSays = (text) => ({
  role: "user",
  message: {
    content: [
      {
        type: "text",
        text: `<timestamp>Tuesday, Jun 23, 2026, 5:23 PM (UTC+5:30)</timestamp>\n<user_query>${text}</user_query>`,
      },
    ],
  },
});
const cursor = (said, path = "/home/dev/work/shop/app/a.py") =>
  jsonl(cursorWrite(path, "a\n"), cursorSays(said), cursorWrite(path, "b\n"));
const aider = (said) => {
  const edit = (old, next) =>
    `a.py\n\`\`\`\n<<<<<<< SEARCH\n${old}\n=======\n${next}\n>>>>>>> REPLACE\n\`\`\`\n> Applied edit to a.py  \n`;
  return `# aider chat started at 2026-01-05 10:00:00\n\n#### Start  \n${edit("a", "b")}\n#### ${said}  \n${edit("b", "c")}`;
};
const IDE = "# Context from my IDE setup:\n\n## Open tabs:\n- README.md\n\n## My request for Codex:\n";

test.for([
  [codex, "Rename it", ["Rename it"]],
  [codex, `${IDE}Rename it`, ["Rename it"]],
  [codex, `${IDE}yes go ahead`, []],
  [codex, '<hook_prompt hook_run_id="stop">Assert what a person sees.</hook_prompt>', []],
  [codex, "<user_shell_command>ls</user_shell_command>", []],
  [codex, "Implement the plan.", []],
  [cursor, "Rename it", ["Rename it"]],
  [cursor, "Briefly inform the user about the task result and perform any follow-up.", []],
  [cursor, "Cart totals\n\nImplement the plan as specified, it is attached.", []],
  [aider, "Rename it", ["Rename it"]],
  [aider, "Add file to the chat? (Y)es/(N)o/(A)ll/(S)kip all [Yes]: all", []],
])("only what a person typed is a correction (%#)", async ([transcriptOf, said, words], { project }) => {
  const { found, counts } = await mined(project, "a.txt", transcriptOf(said));
  expect(counts).toMatchObject({ edits: 2, unknownRecords: 0 });
  expect(found.map((each) => each.words)).toEqual(words);
});

test.for([
  ["/home/dev/work/shop/app/a.py", "app/a.py"],
  ["~/work/shop/app/a.py", "app/a.py"],
  ["C:\\work\\shop\\engine\\src\\a.py", "engine/src/a.py"],
])(
  "a copied Cursor transcript's %s is found in its project, at the right time",
  async ([edited, path], { project }) => {
    project.write({ "engine/src/a.py": "b\n" });
    const { found } = await mined(project, "a.jsonl", cursor("Rename it", edited));
    expect(found).toMatchObject([{ date: "2026-06-23T11:53:00.000Z", revisions: [{ path }] }]);
  },
);

test("a file that Cursor deletes was corrected", async ({ project }) => {
  const path = project.path("a.py");
  const deletion = { role: "assistant", message: { content: [{ name: "Delete", input: { path } }] } };
  const { found } = await mined(
    project,
    "a.jsonl",
    jsonl(cursorWrite(path, "a\n"), cursorSays("Not needed"), deletion),
  );
  expect(found).toMatchObject([{ revisions: [{ before: "a\n", after: "" }] }]);
});

test("a Cursor text transcript may open with an image, and is said to give no edits", async ({ project }) => {
  const { counts, warnings } = await mined(
    project,
    "a.md",
    "user:\n[Image]\n<user_query>\nWhy?\n</user_query>\n\nassistant:\nBecause.\n",
  );
  expect(counts.files).toBe(1);
  expect(warnings).toEqual([expect.stringContaining("only its .jsonl transcripts give cases")]);
});
