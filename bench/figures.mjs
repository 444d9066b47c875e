// Times `rubric report --show all` on made-up cases, scored by a scripted judge on loopback.
// Usage: node bench/figures.mjs [CASES...]
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";

const VARIANTS = 8;
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10_000];

const judge = createServer(async (request, response) => {
  const { state, questions } = await json(request);
  const answer = () => ({
    type: "noul",
    noul: Math.random() * 0.7 + (state.code.startsWith("pass") ? 0.3 : 0),
  });
  const answers = Object.fromEntries(Object.keys(questions).map((key) => [key, answer()]));
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ model: "scripted", answers, usage: { input_tokens: 1 } }));
}).listen(0, "127.0.0.1");
await once(judge, "listening");

function filesOf(size) {
  const cases = Array.from({ length: size }, (_, index) => ({
    id: `c${index}`,
    label: index % 3 ? "pass" : "fail",
  }));
  const lines = (lineOf) => cases.map((each, index) => `${JSON.stringify(lineOf(each, index))}\n`).join("");
  const variants = Array.from({ length: VARIANTS }, (_, index) => ({
    id: `v${index}`,
    statement: `Wording ${index}.`,
  }));
  const scripted = { kind: "system-one", url: `http://127.0.0.1:${judge.address().port}`, model: "scripted" };
  return {
    "rubrics/judges.yaml": JSON.stringify({ judges: { scripted } }),
    "rubrics/big/rubric.yaml": JSON.stringify({ subject: "test", repair: "Fix it.", variants }),
    "labeled-sets/big/cases.jsonl": lines(({ id, label }, index) => ({
      id,
      split: "tune",
      state: { path: `spec/${index % 500}/${id}.rb`, code: `${label} ${id}` },
    })),
    "labeled-sets/big/labels.jsonl": lines(({ id, label }) => ({
      case: id,
      label,
      source: "file",
      at: "2026-01-05T10:00:00Z",
    })),
  };
}

for (const size of sizes) {
  const repo = mkdtempSync(join(tmpdir(), "rubric-bench-"));
  const rubric = (...args) =>
    promisify(execFile)(process.execPath, [resolve("dist/rubric.js"), "--repo", repo, ...args]);
  try {
    execFileSync("git", ["init", "-q", repo]);
    for (const [name, text] of Object.entries(filesOf(size))) {
      mkdirSync(dirname(join(repo, name)), { recursive: true });
      writeFileSync(join(repo, name), text);
    }
    await rubric("run", "big");
    const seconds = [];
    for (let round = 0; round < 3; round++) {
      const start = performance.now();
      await rubric("report", "big", "--show", "all");
      seconds.push((performance.now() - start) / 1000);
    }
    console.log(`${size} cases x ${VARIANTS} variants: ${Math.min(...seconds).toFixed(2)} s, the best of 3`);
  } finally {
    rmSync(repo, { recursive: true, force: true });
  }
}
judge.close();
