import { spawn } from "node:child_process";
import { RubricError, systemCodeOf } from "@/lib/base/errors";
import { HAS_GROUPS, killGroup, killTree } from "./kill-tree";

const BYTES_KEPT = 10_000_000;
/** How long the output may stay open after the program has ended, held by a server that it left behind. */
const DRAIN_MS = 1000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** What a launcher such as `bundle exec` or `env` exits with when it cannot start the real program. */
const NOT_STARTED = [126, 127];

export interface Ran {
  status: number | null;
  /** Why the exit status says nothing about the code. */
  problem?: string;
  /** It was ended at its time limit. */
  isLate: boolean;
  stdout: Buffer;
  /** Both streams, as they came. */
  output: string;
}

export interface ProgramOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
  /** When its time began, if several runs share one limit. */
  since?: number;
  signal?: AbortSignal;
}

function startProblem(program: string, error: unknown): string {
  const code = systemCodeOf(error);
  return code === "ENOENT"
    ? `could not start: ${program} was not found. Install it, or put it on PATH`
    : `could not start (${code})`;
}

/** Without a shell or an input, within a time and an output limit. What it started ends with it. */
export function runProgram(
  [program = "", ...args]: readonly string[],
  { cwd, env, timeoutSeconds, since = Date.now(), signal }: ProgramOptions,
): Promise<Ran> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, { cwd, env, detached: HAS_GROUPS, stdio: ["ignore", "pipe", "pipe"] });
    const stdout: Buffer[] = [];
    const both: Buffer[] = [];
    let bytes = 0;
    let problem: string | undefined;
    let isLate = false;
    let isCancelled = false;

    function closeOutput() {
      child.stdout.destroy();
      child.stderr.destroy();
    }
    function stop(why: string) {
      problem ??= why;
      if (child.pid && child.exitCode === null && child.signalCode === null) killTree(child.pid);
      closeOutput();
    }
    // In a group of its own it does not get the terminal's Ctrl-C.
    function cancel() {
      isCancelled = true;
      stop("was cancelled");
    }
    for (const name of SIGNALS) process.on(name, cancel);
    signal?.addEventListener("abort", cancel);
    let timer = setTimeout(
      () => {
        isLate = true;
        stop(`did not finish within ${timeoutSeconds} s`);
      },
      Math.max(0, since + timeoutSeconds * 1000 - Date.now()),
    );

    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > BYTES_KEPT) return stop(`printed more than ${BYTES_KEPT / 1e6} MB`);
        both.push(chunk);
        if (stream === child.stdout) stdout.push(chunk);
      });
    }
    child.on("error", (error) => {
      problem ??= startProblem(program, error);
    });
    child.on("exit", () => {
      if (child.pid) killGroup(child.pid);
      clearTimeout(timer);
      // The immediate lets what is already in the pipes be read, however late the timer fires.
      timer = setTimeout(() => setImmediate(closeOutput), DRAIN_MS);
    });
    child.on("close", (status, endedBy) => {
      clearTimeout(timer);
      for (const name of SIGNALS) process.off(name, cancel);
      signal?.removeEventListener("abort", cancel);
      if (isCancelled) return reject(new RubricError("unfinished", "Cancelled."));
      if (endedBy) problem ??= `was ended by ${endedBy}`;
      if (NOT_STARTED.includes(status ?? 0)) problem ??= `could not start its program (exit ${status})`;
      const output = Buffer.concat(both).toString();
      resolve({ status, problem, isLate, stdout: Buffer.concat(stdout), output });
    });
  });
}
