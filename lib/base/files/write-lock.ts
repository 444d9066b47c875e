/*
 * A process that wants the lock leaves a claim of its own in `.rubric/`, and has the lock if no other live claim is there.
 * A claim names its process, so it ends when its holder is killed. The lock libraries on npm go by a heartbeat instead,
 * which a long synchronous write cannot give.
 */
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { dirname, join } from "node:path";
import { RubricError, systemCodeOf } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { hashOf } from "./hash";
import { LOCAL_FOLDER } from "./layout";
import { localFile } from "./write";

const CLAIM = /^lock-(\w+)-(\d+)$/;
const WAIT_MS = 30_000;
/** For a process that cannot be asked, as in another container, or whose number has been given out again. */
const LONGEST_HOLD_MS = 600_000;

const machine = () => hashOf(hostname(), 8);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === "EPERM";
  }
}

/** Another process's claim that still holds. Dead ones are cleared on the way. */
function findRival(own: string): string | undefined {
  const folder = dirname(own);
  return readdirSync(folder).find((name) => {
    const [, host, pid] = CLAIM.exec(name) ?? [];
    const path = join(folder, name);
    if (!host || path === own) return false;
    const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    const isLive = host === machine() ? isRunning(Number(pid)) && age < uptime() * 1000 : true;
    if (isLive && age < LONGEST_HOLD_MS) return true;
    rmSync(path, { force: true });
    return false;
  });
}

function takeLock(own: string): void {
  const deadline = Date.now() + WAIT_MS;
  while (true) {
    writeFileSync(own, "");
    const rival = findRival(own);
    if (!rival) return;
    rmSync(own, { force: true });
    if (Date.now() > deadline)
      throw new RubricError(
        "unfinished",
        `Another rubric command has been writing for ${WAIT_MS / 1000} s. Try again, or delete ${LOCAL_FOLDER}/${rival} if none is running.`,
      );
    // At random, so that two which met do not meet again.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 20);
  }
}

/** Runs a read-then-write of the repository's files while no other workbench process does. */
export function withWriteLock<T>(repo: string, work: () => T): T {
  const held = processWide("write-locks", () => new Set<string>());
  if (held.has(repo)) return work();
  const own = localFile(repo, `lock-${machine()}-${process.pid}`).path;
  try {
    takeLock(own);
    held.add(repo);
    return work();
  } finally {
    held.delete(repo);
    rmSync(own, { force: true });
  }
}
