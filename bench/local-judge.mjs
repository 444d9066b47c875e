// RUBRIC_BENCH_REPO names a clone to take the specs and diffs from. Without it, the example sets are used.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { duration, inTurns, ratioRow, timeNode } from "./support/measure.mjs";
import { PROJECT, realWorkspace } from "./support/real-workspace.mjs";

const POOL = join(PROJECT, "bench/support/encoder-pool.mjs");
const WEB = import.meta.resolve("onnxruntime-web");

async function loadLibrary(scratch) {
  const outfile = join(scratch, "in-process.cjs");
  const entryPoints = [join(PROJECT, "bench/support/in-process.ts")];
  await build({ entryPoints, outfile, bundle: true, platform: "node", logLevel: "error" });
  process.env.RUBRIC_PACKAGE_DIR = PROJECT;
  return (await import(pathToFileURL(outfile))).default;
}

/** The same release as the WebAssembly runtime. Its install script would fetch CUDA, so none is run. */
function installNative(folder) {
  const { dependencies } = JSON.parse(readFileSync(join(PROJECT, "package.json"), "utf8"));
  const release = dependencies["onnxruntime-web"].replace(/\.\d+$/, "");
  mkdirSync(folder);
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ dependencies: { "onnxruntime-node": release } }),
  );
  writeFileSync(join(folder, "runtime.mjs"), 'export * from "onnxruntime-node";');
  execSync("npm install --prefix . --ignore-scripts --no-audit --no-fund --prefer-offline", {
    cwd: folder,
    stdio: "ignore",
    timeout: 180_000,
  });
  return pathToFileURL(join(folder, "runtime.mjs")).href;
}

function expectScores({ scored }, expected) {
  if (scored !== expected) throw new Error(`The run gave ${scored} scores, where ${expected} were meant.`);
}

export default async function* () {
  const { scratch, root, rubric, variants, about, edit } = await realWorkspace(process.env.RUBRIC_BENCH_REPO);
  const library = await loadLibrary(scratch);
  const { lines, states, folder, threads } = await library.describeWork(root, "real");
  function barePool(runtime, texts = lines) {
    const file = join(scratch, "lines.json");
    writeFileSync(file, JSON.stringify(texts));
    return timeNode([POOL, runtime, folder, file, Math.min(threads, texts.length)]);
  }
  async function command(expected) {
    const result = await rubric("run", "real", "--json");
    expectScores(JSON.parse(result.stdout), expected);
    return result;
  }

  const web = await barePool(WEB);
  const first = await command(states * variants.length);
  const work = `Local judge, ${about} (${lines.length} distinct lines) x ${variants.length} variants`;
  yield ratioRow(work, first.seconds, [`a bare \`onnxruntime-web\` pool of ${threads}`, web.seconds], 1.1);

  let step = "installed";
  try {
    const runtime = installNative(join(scratch, "native"));
    step = "run";
    const { seconds } = await barePool(runtime);
    yield ratioRow(
      "The same run",
      first.seconds,
      [`an \`onnxruntime-node\` pool of ${threads}`, seconds],
      1.5,
    );
  } catch {
    const baseline = `none: \`onnxruntime-node\` could not be ${step}`;
    yield { work: "The same run", measured: duration(first.seconds), baseline, target: "1.5x" };
  }

  let edits = 0;
  const newCriterion = () => `It expects heading number ${++edits} to be shown`;
  async function inProcess() {
    edit(newCriterion());
    const started = performance.now();
    expectScores(await library.run(root, "real"), states);
    return { seconds: (performance.now() - started) / 1000 };
  }
  // Leaves this process as a first run leaves the app: the model loaded, the lines in memory.
  await inProcess();
  const { app } = await inTurns(3, { app: inProcess });
  const { fresh, oneLine } = await inTurns(3, {
    fresh() {
      edit(newCriterion());
      return command(states);
    },
    oneLine: () => barePool(WEB, [newCriterion()]),
  });
  const firstRun = ["the first run", first.seconds];
  yield ratioRow("Rescoring an edited wording in one process, as the app does", app.seconds, firstRun, 0.05);
  const row = ratioRow("The same with a new `rubric run`", fresh.seconds, firstRun, 0.05);
  yield {
    ...row,
    baseline: `${row.baseline}; a bare start to encode one line: ${duration(oneLine.seconds)}`,
  };
}
