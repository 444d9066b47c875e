// Peak memory of `rubric import sessions` over generated transcripts. Usage: node bench/transcripts.mjs [MEGABYTES]
import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, timeNode } from "./support/measure.mjs";

const TOTAL_BYTES = Number(process.argv[2] ?? 1000) * 1e6;
const LIMIT_MB = 300;

const TOOL_OUTPUT = "a line of a build's output, such as fills most transcripts\n".repeat(170);
const OTHER_TESTS = Array.from(
  { length: 40 },
  (_, n) => `it "shows ${n}" do\n  expect(page).to have_text "${n}"\nend\n`,
).join("");

/** A written spec, 100 tool results of 10 KB, and a correction: about 1 MB. */
function round(sessionId, n) {
  let count = 0;
  const record = (type, content, toolUseResult) =>
    JSON.stringify({
      type,
      uuid: `${n}-${count++}`,
      sessionId,
      cwd: "/srv/shop",
      message: { content },
      toolUseResult,
    });
  const spec = (check) => `${OTHER_TESTS}it "works ${n}" do\n  expect(page).to ${check}\nend\n`;
  const write = (id, content, originalFile) => [
    record("assistant", [
      { type: "tool_use", id, name: "Write", input: { file_path: `/srv/shop/${n}_spec.rb`, content } },
    ]),
    record("user", [{ type: "tool_result", tool_use_id: id }], { originalFile }),
  ];
  const thin = spec('have_current_path "/"');
  return `${[
    record("user", `Write spec ${n}`),
    ...write(`a${n}`, thin, null),
    ...Array.from({ length: 100 }, () => record("user", [{ type: "tool_result", content: TOOL_OUTPUT }])),
    record("user", "Assert what the page shows"),
    ...write(`b${n}`, spec('have_text "Done"'), thin),
  ].join("\n")}\n`;
}

const folder = mkdtempSync(join(tmpdir(), "rubric-bench-"));
try {
  mkdirSync(join(folder, "logs"));
  let rounds = 0;
  for (let bytes = 0; bytes < TOTAL_BYTES; rounds++) {
    // Half is one session, which could not be read whole within the limit.
    const session = bytes < TOTAL_BYTES / 2 ? "long" : `short-${Math.floor(rounds / 5)}`;
    const text = round(session, rounds);
    appendFileSync(join(folder, "logs", `${session}.jsonl`), text);
    bytes += text.length;
  }
  const args = [COMMAND, "import", "sessions", "logs", "--set", "s", "--subject", "test", "--json"];
  const { seconds, megabytes: peak, stdout } = await timeNode(args, folder);
  const { added } = JSON.parse(stdout);
  console.log(
    `${TOTAL_BYTES / 1e6} MB in ${seconds.toFixed(0)} s: ${added} of ${rounds * 2} cases, peak ${peak.toFixed(0)} MB (limit ${LIMIT_MB})`,
  );
  process.exitCode = peak < LIMIT_MB && added === rounds * 2 ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
