// Times importing 1,000 PRs against `git log --first-parent -p` over the same commits.
//   node bench/import-prs.mjs [REPOSITORY] [--limit N] [--rounds N] [--commits]
// With no repository it generates one. It works in a throw-away clone. Needs bash, and `npm run build` first.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const COMMAND = fileURLToPath(new URL("../dist/rubric.js", import.meta.url));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    limit: { type: "string", default: "1000" },
    rounds: { type: "string", default: "9" },
    commits: { type: "boolean" },
  },
});

const repo = mkdtempSync(join(tmpdir(), "rubric-bench-"));
const git = (args, input) =>
  execFileSync("git", args, { cwd: repo, input, encoding: "utf8", maxBuffer: 2 ** 30 });

/** 2,000 files of 200 lines. Each PR edits six; every other one is a merge, and the rest are squashes. */
function generate(count) {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const line = () => `    total_${random(1e4)} = price_of(item_${random(1e4)}) * ${random(100)}`;
  const files = Array.from({ length: 2000 }, () => Array.from({ length: 200 }, line));
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const blob = (at) =>
    `M 100644 inline app/part_${at % 40}/file_${at}.rb\n${data(`${files[at].join("\n")}\n`)}`;
  const commit = (branch, mark, message, rest) =>
    `commit refs/heads/${branch}\nmark :${mark}\ncommitter Bench <bench@example.com> ${1.7e9 + mark * 600} +0000\n${data(message)}${rest}`;

  const stream = [commit("main", 1, "Start", files.map((_, at) => blob(at)).join(""))];
  for (let number = 1; number <= count; number++) {
    const edits = Array.from({ length: 6 }, () => {
      const at = random(files.length);
      files[at].splice(random(190), 6, ...Array.from({ length: 10 }, line));
      return blob(at);
    }).join("");
    const mark = 2 * number + 1;
    if (number % 2 === 0) stream.push(commit("main", mark, `Change ${number} (#${number})`, edits));
    else {
      const message = `Merge pull request #${number} from team/work\n\nChange ${number}`;
      stream.push(commit("work", mark - 1, "Work", `from :${mark - 2}\n${edits}`));
      stream.push(commit("main", mark, message, `merge :${mark - 1}\n${edits}`));
    }
  }
  git(["init", "-q", "-b", "main"]);
  git(["fast-import", "--quiet"], stream.join(""));
  git(["repack", "-adfq"]);
}

/** Wall and CPU seconds of a program and its children, with its output thrown away. */
function time(...command) {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" >/dev/null';
  const env = { ...process.env, LC_NUMERIC: "C" };
  const { status, stderr } = spawnSync("bash", ["-c", script, "bash", ...command], {
    cwd: repo,
    env,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const [wall, user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { wall, cpu: user + system };
}

function timeImport() {
  for (const folder of ["labeled-sets", ".rubric"])
    rmSync(join(repo, folder), { recursive: true, force: true });
  const flags = ["--set", "bench", "--limit", values.limit, ...(values.commits ? ["--commits"] : [])];
  return time(process.execPath, COMMAND, "import", "prs", ...flags);
}

const median = (runs, key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];

try {
  if (positionals[0]) git(["clone", "-q", "--shared", "--no-checkout", resolve(positionals[0]), "."]);
  else generate(Number(values.limit));

  // This first run warms the disk cache and shows how far back the import reaches.
  timeImport();
  const lines = readFileSync(join(repo, "labeled-sets/bench/cases.jsonl"), "utf8").trim().split("\n");
  const imported = new Set(lines.map((line) => JSON.parse(line).origin.commit));
  const mainline = git(["rev-list", "--first-parent", "HEAD"]).split("\n");
  const same = mainline.filter((commit) => imported.has(commit));

  // Taking turns spreads any other load over both.
  const runs = { git: [], rubric: [] };
  for (let round = 0; round < Number(values.rounds); round++) {
    runs.git.push(time("git", "log", "--first-parent", "-p", "--no-walk=unsorted", ...same));
    runs.rubric.push(timeImport());
  }

  const ratio = (key) => median(runs.rubric, key) / median(runs.git, key);
  console.log(
    `${lines.length} cases; medians of ${values.rounds} rounds; ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`,
  );
  for (const key of ["wall", "cpu"]) {
    const [ours, theirs] = [runs.rubric, runs.git].map((each) => median(each, key).toFixed(2));
    console.log(`${key.padEnd(4)}  import ${ours} s  git log ${theirs} s  ${ratio(key).toFixed(2)}x`);
  }
} finally {
  rmSync(repo, { recursive: true, force: true });
}
