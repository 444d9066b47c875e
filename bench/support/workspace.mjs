import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { COMMAND, timeNode } from "./measure.mjs";

export const VARIANTS = 8;

/** A made-up test of about 2 KB. One in three is bad. */
export function testCode(index) {
  const steps = Array.from(
    { length: 40 },
    (_, step) => `  fill_in "Field ${step}", with: "value ${index}-${step}-abcdef"\n`,
  );
  return `test "case ${index}" do\n${steps.join("")}  ${index % 3 ? "assert_text" : "assert_current_path"} "page"\nend`;
}

async function scriptedJudge() {
  const judge = { delayMs: 0, requests: 0 };
  const server = createServer(async (request, response) => {
    const { state, questions } = await json(request);
    judge.requests++;
    if (judge.delayMs > 0) await sleep(judge.delayMs);
    const answer = () => ({
      type: "noul",
      noul: Number((Math.random() * 0.6 + (state.code.includes("assert_text") ? 0.4 : 0)).toFixed(3)),
    });
    const answers = Object.fromEntries(Object.keys(questions).map((key) => [key, answer()]));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ model: "scripted", answers, usage: { input_tokens: 1 } }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(judge, { url: `http://127.0.0.1:${server.address().port}` });
}

/** A throw-away repository with the rubric and the labeled set `big`, and a scripted judge on loopback. */
export async function workspace(size) {
  const root = mkdtempSync(join(tmpdir(), "rubric-bench-"));
  process.on("exit", () => rmSync(root, { recursive: true, force: true }));
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], {
      cwd: root,
    });
  function write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
    }
  }
  const lines = (lineOf) =>
    Array.from({ length: size }, (_, index) => `${JSON.stringify(lineOf(index))}\n`).join("");
  const judge = await scriptedJudge();
  const variants = Array.from({ length: VARIANTS }, (_, index) => ({
    id: `v${index}`,
    statement: `The test asserts something visible (${index}).`,
    trueWhen: ["It expects text"],
    falseWhen: ["It checks only the path"],
  }));
  git("init", "-q");
  write({
    "rubrics/judges.yaml": JSON.stringify({
      judges: { scripted: { kind: "system-one", url: judge.url, model: "scripted" } },
    }),
    "rubrics/big/rubric.yaml": JSON.stringify({
      subject: "test",
      applies: { include: ["test/**"] },
      repair: "Fix it.",
      variants,
    }),
    "labeled-sets/big/cases.jsonl": lines((index) => ({
      id: `c${index}`,
      state: { path: `test/part_${index % 50}/file_${index >> 2}_test.rb`, code: testCode(index) },
    })),
    "labeled-sets/big/labels.jsonl": lines((index) => ({
      case: `c${index}`,
      label: index % 3 ? "pass" : "fail",
      source: "history",
      at: "2026-01-05T10:00:00Z",
    })),
  });
  return {
    root,
    judge,
    variants,
    git,
    write,
    remove: (name) => rmSync(join(root, name), { recursive: true, force: true }),
    rubric: (...args) => timeNode([COMMAND, ...args], root),
  };
}
