import { groupBy } from "@/lib/base/group-by";
import type { LoggedVerdict } from "./logged-verdict";

/** Lines that name no hook are from a release whose `commit-msg` asked about whole changes and nothing else. */
function isCommitMsg(run: readonly LoggedVerdict[]): boolean {
  return run.every(({ hook, gate, path }) => (hook ? hook === "commit-msg" : !gate && path === null));
}

/** Makes a commit's `pre-commit` and `commit-msg` runs one check. Takes verdicts oldest first. */
export function joinHooks(verdicts: readonly LoggedVerdict[]): LoggedVerdict[] {
  const byHook = verdicts.filter(({ trigger, base }) => trigger === "hook" && base !== undefined);
  const checks = new Map<string, string>();
  const waiting = new Map<string | undefined, string>();
  for (const [run, lines] of groupBy(byHook, (each) => each.run)) {
    const base = lines[0]?.base;
    if (isCommitMsg(lines)) {
      checks.set(run, waiting.get(base) ?? run);
      waiting.delete(base);
    } else waiting.set(base, run);
  }
  return verdicts.map((each) => {
    const check = checks.get(each.run);
    return check ? { ...each, check } : each;
  });
}
