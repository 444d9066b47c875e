import { spawnSync } from "node:child_process";
import { groupBy } from "@/lib/base/group-by";

const IS_WINDOWS = process.platform === "win32";
const TIMEOUT_MS = 10_000;

/** Whether a program can be started as the leader of a process group. */
export const HAS_GROUPS = !IS_WINDOWS;

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Ends what is left of the group that a process led. */
export function killGroup(pid: number): void {
  if (HAS_GROUPS) kill(-pid);
}

/** Empty where there is no `ps`, which leaves the group as all that can be reached. */
function descendantsOf(pid: number): number[] {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], {
    encoding: "utf8",
    timeout: TIMEOUT_MS,
    env: { ...process.env, PATH: `${process.env.PATH}:/bin:/usr/bin` },
  });
  const children = groupBy([...(stdout ?? "").matchAll(/(\d+) +(\d+)/g)], ([, , parent]) => Number(parent));
  const found = new Set([pid]);
  for (const parent of found) for (const [, child] of children.get(parent) ?? []) found.add(Number(child));
  return [...found].slice(1);
}

/** Ends a running process and all below it. A hook manager or a gate may have started groups of its own. */
export function killTree(pid: number): void {
  if (IS_WINDOWS) {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { timeout: TIMEOUT_MS });
    return;
  }
  for (const each of [pid, ...descendantsOf(pid)]) {
    killGroup(each);
    kill(each);
  }
}
