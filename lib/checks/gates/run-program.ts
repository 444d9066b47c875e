import { spawn } from "node:child_process";
import { RubricError, systemCodeOf } from "@/lib/errors";

const DEFAULT_SECONDS = 60;
const BYTES_KEPT = 10_000_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** What a launcher such as `bundle exec` or `env` exits with when it cannot start the real program. */
const NOT_STARTED = [126, 127];

export interface Ran {
  status: number | null;
  /** Why the exit status says nothing about the code. */
  problem?: string;
  stdout: Buffer;
  /** Both streams, as they came. */
  output: string;
}

export interface ProgramOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** When its time began; several runs may share one limit. */
  since: number;
  timeoutSeconds?: number;
}

/** Without a shell or an input, within a time and an output limit. What it started ends with it. */
export function runProgram(
  [program = "", ...args]: readonly string[],
  options: ProgramOptions,
): Promise<Ran> {
  const { cwd, env, since, timeoutSeconds = DEFAULT_SECONDS } = options;
  const detached = process.platform !== "win32";
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env, detached, stdio: ["ignore", "pipe", "pipe"] });
    const stdout: Buffer[] = [];
    const both: Buffer[] = [];
    let bytes = 0;
    let problem: string | undefined;
    let isCancelled = false;

    function killGroup() {
      try {
        if (child.pid) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    }
    function stop(why: string) {
      problem ??= why;
      killGroup();
      child.stdout.destroy();
      child.stderr.destroy();
    }
    // In a group of its own it does not get the terminal's Ctrl-C.
    function cancel() {
      isCancelled = true;
      stop("was cancelled");
    }
    for (const signal of SIGNALS) process.on(signal, cancel);
    const timer = setTimeout(
      () => stop(`did not finish within ${timeoutSeconds} s. Raise the gate's timeoutSeconds`),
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
      const code = systemCodeOf(error);
      problem ??=
        code === "ENOENT"
          ? `could not start: ${program} was not found. Install it, or put it on PATH`
          : `could not start (${code})`;
    });
    child.on("exit", killGroup);
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      for (const each of SIGNALS) process.off(each, cancel);
      if (isCancelled) return reject(new RubricError("unfinished", "Cancelled."));
      if (signal) problem ??= `was ended by ${signal}`;
      if (NOT_STARTED.includes(status ?? 0)) problem ??= `could not start its program (exit ${status})`;
      resolve({ status, problem, stdout: Buffer.concat(stdout), output: Buffer.concat(both).toString() });
    });
  });
}
