import { AsyncLocalStorage } from "node:async_hooks";
import { spawn, spawnSync } from "node:child_process";
import { RubricError, systemCodeOf } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";

// A repository's own settings must neither run a program nor change what is read.
const SAFE_FLAGS = ["--no-replace-objects", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false"];

/** Git can wait for ever, as when a partial clone's remote hangs. A long history may take longer, but not in silence. */
const SILENCE_MS = 600_000;

const extraVariables = () => processWide("git-variables", () => new AsyncLocalStorage<object>());

/** A partial clone fetches what it lacks through a program that its settings may name, and a look must run none. */
export function withoutFetching<T>(work: () => T): T {
  // The second variable is for a git too old to know the first.
  return extraVariables().run({ GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" }, work);
}

function environment(own?: Partial<NodeJS.ProcessEnv>): NodeJS.ProcessEnv | undefined {
  const extra = extraVariables().getStore();
  return (own ?? extra) && { ...process.env, ...extra, ...own };
}

function silence(args: readonly string[]): RubricError {
  return new RubricError(
    "unfinished",
    `git ${args[0]} gave no answer for ${SILENCE_MS / 60_000} minutes. In a partial clone, check that its remote can be reached.`,
  );
}

function failure(args: readonly string[], stderr: string, cause?: unknown): RubricError {
  if (systemCodeOf(cause) === "ENOENT") {
    return new RubricError("unfinished", "git was not found. Install it and put it on PATH.");
  }
  if (systemCodeOf(cause) === "ETIMEDOUT") return silence(args);
  return new RubricError(
    "unfinished",
    `git ${args[0]} failed: ${stderr.trim().split("\n")[0] || String(cause)}`,
  );
}

/** For a quick question whose answer may be no: undefined when git exits with an error. */
export function askGit(repo: string, args: readonly string[]): string | undefined {
  const result = spawnSync("git", [...SAFE_FLAGS, ...args], {
    cwd: repo,
    encoding: "utf8",
    env: environment(),
    timeout: SILENCE_MS,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (result.error) throw failure(args, "", result.error);
  return result.status === 0 ? result.stdout.replace(/\r?\n$/, "") : undefined;
}

/** Git's variables stay as they are: inside a hook they say which index is being committed. */
export function runGit(
  repo: string,
  args: readonly string[],
  input: string | Buffer = "",
  env?: Partial<NodeJS.ProcessEnv>,
  harmlessStatus = 0,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = spawn("git", [...SAFE_FLAGS, ...args], {
      cwd: repo,
      env: environment(env),
    });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const watchdog = setTimeout(() => {
      child.kill();
      // What git started may still hold these open.
      child.stdout.destroy();
      child.stderr.destroy();
      reject(silence(args));
    }, SILENCE_MS).unref();
    child.stdout.on("data", (chunk: Buffer) => {
      watchdog.refresh();
      stdout.push(chunk);
    });
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("error", (error) => reject(failure(args, "", error)));
    child.on("close", (status) => {
      clearTimeout(watchdog);
      if (status === 0 || (status === harmlessStatus && stderr.length === 0)) resolve(Buffer.concat(stdout));
      else reject(failure(args, Buffer.concat(stderr).toString()));
    });
    // Git may exit before it reads; its status tells what went wrong.
    child.stdin.on("error", () => undefined);
    child.stdin.end(input);
  });
}

/** The fields of `-z` output. */
export function nulSeparated(output: Buffer): string[] {
  return output.toString("utf8").split("\0").slice(0, -1);
}
