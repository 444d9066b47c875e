import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/rubric.js", import.meta.url));

// Extra certificates double Node's own start, which would flatter every ratio to it.
const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
export const ENV = env;

const REPORT_MEMORY = fileURLToPath(new URL("report-memory.cjs", import.meta.url));

/** Wall seconds and peak megabytes of a Node program, start-up included. */
export async function timeNode(args, cwd, variables, codes = [0]) {
  const started = performance.now();
  const child = spawn(process.execPath, ["--require", REPORT_MEMORY, ...args], {
    cwd,
    env: { ...env, ...variables },
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (!codes.includes(code))
    throw new Error(`node ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1024,
    stdout,
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of each measure, taken in turns so that any other load falls on all of them. */
export async function inTurns(rounds, measures) {
  const results = Object.keys(measures).map((name) => [name, []]);
  for (let round = 0; round < rounds; round++)
    for (const [name, runs] of results) runs.push(await measures[name]());
  const middleOf = (runs) => ({
    seconds: median(runs.map((run) => run.seconds)),
    megabytes: median(runs.map((run) => run.megabytes)),
  });
  return Object.fromEntries(results.map(([name, runs]) => [name, middleOf(runs)]));
}

export const duration = (seconds) =>
  seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${seconds.toFixed(2)} s`;

export function ratioRow(work, seconds, [baselineName, baselineSeconds], most) {
  const ratio = seconds / baselineSeconds;
  return {
    work,
    measured: `${duration(seconds)}, ${ratio.toFixed(2)}x`,
    baseline: `${baselineName}: ${duration(baselineSeconds)}`,
    target: `${most}x`,
    met: ratio <= most,
  };
}

export function limitRow(work, seconds, most) {
  return { work, measured: duration(seconds), target: most && duration(most), met: most && seconds <= most };
}
