import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { repositoryVariables, withCheckout } from "@/lib/base/git/checkout";
import { isRegularFile } from "@/lib/base/git/trees";
import { type Ran, runProgram } from "@/lib/base/programs/run-program";
import { plural } from "@/lib/base/text/format";
import { gateMatcher } from "@/lib/rubrics/applies";
import type { GateOf } from "@/lib/rubrics/gate-schema";
import { firstDifference } from "./first-difference";
import type { RubricGateContext } from "./gate-context";
import { type GateOutcome, unknown } from "./gate-outcome";

export const GATE_SECONDS = 60;
const CHARS_SHOWN = 4000;
/** Under the shortest command line of the systems that Node runs on. */
const NAME_CHARS_A_RUN = 24_000;
/** An Action's inputs hold the key and the token too. */
const SECRET_NAME = /^(INPUT_.*|GITHUB_TOKEN|GH_TOKEN|TYPESAFE_API_KEY)$/;

async function environmentOf({ repo, rules }: RubricGateContext, cwd: string): Promise<NodeJS.ProcessEnv> {
  const keys = (await rules.judges()).judges.flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []);
  const hidden = new Set([...keys, ...repositoryVariables(repo)]);
  const env: NodeJS.ProcessEnv = { ...process.env, PWD: cwd };
  for (const name of Object.keys(env)) if (hidden.has(name) || SECRET_NAME.test(name)) delete env[name];
  return env;
}

/** The start has the first faults and the end has the tally. */
function shown(output: string): string | undefined {
  const text = stripVTControlCharacters(output).replaceAll("\r\n", "\n").trim();
  if (text.length <= CHARS_SHOWN) return text || undefined;
  const gap = `[${plural(text.length - CHARS_SHOWN, "character")} left out]`;
  return [text.slice(0, CHARS_SHOWN * 0.8), gap, text.slice(-CHARS_SHOWN * 0.2)].join("\n");
}

/** Runs `work` where the files are as they are being checked: loose files in place, a change in a copy. */
async function withProgram(
  { run, timeoutSeconds = GATE_SECONDS }: GateOf<"command" | "golden">,
  context: RubricGateContext,
  work: (start: (names: string[]) => Promise<Ran>) => Promise<GateOutcome>,
): Promise<GateOutcome> {
  const { repo, scope, mayRunCommands, signal } = context;
  if (!mayRunCommands) return unknown(`${run.join(" ")} is not run here.`);
  async function inFolder(cwd: string): Promise<GateOutcome> {
    const options = {
      cwd,
      env: await environmentOf(context, cwd),
      since: Date.now(),
      timeoutSeconds,
      signal,
    };
    return work(async (names) => {
      const ran = await runProgram([...run, ...names], options);
      const problem = ran.isLate ? `${ran.problem}. Raise the gate's timeoutSeconds` : ran.problem;
      return { ...ran, problem, output: ran.output.replaceAll(`${cwd}/`, "") };
    });
  }
  return scope.change ? withCheckout(repo, await scope.change.result(), run, inFolder) : inFolder(repo);
}

/** Each name starts with `./`, so that none can be taken for an option. */
function inRuns(paths: readonly string[]): string[][] {
  const runs: string[][] = [[]];
  let chars = 0;
  for (const path of paths) {
    chars += path.length + 3;
    if (chars > NAME_CHARS_A_RUN) {
      runs.push([]);
      chars = path.length + 3;
    }
    runs.at(-1)?.push(`./${path}`);
  }
  return runs;
}

export async function commandGate(gate: GateOf<"command">, context: RubricGateContext): Promise<GateOutcome> {
  const { repo, scope, applies } = context;
  const name = gate.run.join(" ");
  const present = scope.change?.files.flatMap(({ path, mode }) => (isRegularFile(mode) ? path : []));
  const isNamed = gateMatcher(gate.files);
  const paths = (present ?? scope.paths).filter((path) => applies(path) && isNamed(path));
  if (gate.files && paths.length === 0) return { status: "pass", headline: `No file matches ${gate.files}.` };
  const outside = scope.change ? undefined : paths.find((path) => !existsSync(join(repo, path)));
  if (outside) return unknown(`${outside} is outside the repository, where ${name} does not run.`);

  const on = gate.files ? ` on ${plural(paths.length, "file")}` : "";
  return withProgram(gate, context, async (start) => {
    const failures: Ran[] = [];
    for (const names of inRuns(paths)) {
      const ran = await start(names);
      if (ran.problem) return unknown(`${name} ${ran.problem}.`, shown(ran.output));
      if (ran.status !== 0) failures.push(ran);
    }
    if (!failures[0]) return { status: "pass", headline: `${name} passed${on}.` };
    const output = failures.map((ran) => ran.output).join("\n");
    return {
      status: "fail",
      headline: `${name} exited with ${failures[0].status}${on}.`,
      output: shown(output),
      path: paths.find((path) => output.includes(path)),
    };
  });
}

export async function goldenGate(gate: GateOf<"golden">, context: RubricGateContext): Promise<GateOutcome> {
  const name = gate.run.join(" ");
  const frozen = await context.rules.readFile(posix.normalize(gate.file));
  if (!frozen) return unknown(`${gate.file} is missing. Save the output of ${name} there, and commit it.`);
  return withProgram(gate, context, async (start) => {
    const { problem, status, stdout, output } = await start([]);
    if (problem) return unknown(`${name} ${problem}.`, shown(output));
    if (status !== 0)
      return { status: "fail", headline: `${name} exited with ${status}.`, output: shown(output) };
    const difference = firstDifference(frozen, stdout);
    if (!difference) return { status: "pass", headline: `The output equals ${gate.file}.` };
    const headline = `The output of ${name} differs from ${gate.file} at line ${difference.line}.`;
    return { status: "fail", headline, output: difference.text };
  });
}
