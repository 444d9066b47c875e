import { toRubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { RUBRICS_FOLDER } from "@/lib/base/files/layout";
import { askGit } from "@/lib/base/git/run-git";
import type { Judges } from "@/lib/judges/judge-settings";
import { modeSchema } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { currentRules, type Rules, rulesAt } from "../rules";
import type { Session } from "./session";

type RuleCommits = Pick<Session, "rules" | "addedRules">;

/** The rules as they were at one prompt. */
export interface Snapshot {
  commit: string;
  rules: Rules;
  judges: Judges;
  fingerprint: string;
}

function fingerprintOf({ lives }: Rules, judges: Judges): string {
  return hashOf([lives.map((live) => hashOf(live)).sort(), judges]);
}

/** Oldest first. One that is broken, or that git has pruned, must not stop the others from being checked. */
export async function readSnapshots(
  repo: string,
  { rules: first, addedRules }: RuleCommits,
): Promise<{ snapshots: Snapshot[]; faults: string[] }> {
  const snapshots: Snapshot[] = [];
  const faults: string[] = [];
  for (const commit of [first, ...addedRules]) {
    try {
      const rules = await rulesAt(repo, commit);
      const judges = await rules.judges();
      snapshots.push({ commit, rules, judges, fingerprint: fingerprintOf(rules, judges) });
    } catch (thrown) {
      const { code, message } = toRubricError(thrown);
      if (code === "unfinished") throw thrown;
      // The snapshot's hash would mean nothing to the reader.
      faults.push(message.replaceAll(`${commit}:`, "").replaceAll(commit, "The last prompt's snapshot"));
    }
  }
  return { snapshots, faults };
}

/** Rules that can no longer be read are new too. */
export async function isDiskNew(repo: string, snapshots: readonly Snapshot[]): Promise<boolean> {
  try {
    const rules = await currentRules(repo);
    const onDisk = fingerprintOf(rules, await rules.judges());
    return snapshots.every(({ fingerprint }) => fingerprint !== onDisk);
  } catch {
    return true;
  }
}

/** Adds the rules on disk, which `commit` holds, if they are new. Only a snapshot that cannot be read ever goes. */
export async function addRules(repo: string, earlier: RuleCommits, commit: string): Promise<RuleCommits> {
  const last = earlier.addedRules.at(-1) ?? earlier.rules;
  const isUntouched = askGit(repo, ["diff-tree", "--quiet", "-r", last, commit, "--", RUBRICS_FOLDER]) === "";
  if (isUntouched) return { rules: earlier.rules, addedRules: earlier.addedRules };
  const { snapshots } = await readSnapshots(repo, earlier);
  const [rules = commit, ...addedRules] = [
    ...snapshots.map((each) => each.commit),
    ...((await isDiskNew(repo, snapshots)) ? [commit] : []),
  ];
  return { rules, addedRules };
}

/** Equal for two releases that give the same verdicts, and differ at most in what follows from them. */
function verdictsKeyOf({ version, release }: LiveVersion, { judges }: Judges): string {
  const names = [version.judge?.name, version.challenge?.judge.name];
  return hashOf([version.hash, release.challenge, judges.filter(({ name }) => names.includes(name))]);
}

const strictnessOf = ({ mode }: LiveVersion) => modeSchema.options.indexOf(mode);

/** What to check: every version that the session has seen, once, in the strictest mode that it has had. */
export function rulesInForce(snapshots: readonly Snapshot[]): Rules[] {
  const strictest = new Map<string, LiveVersion>();
  for (const { rules, judges } of snapshots) {
    for (const live of rules.lives) {
      const key = verdictsKeyOf(live, judges);
      const earlier = strictest.get(key);
      if (!earlier || strictnessOf(live) > strictnessOf(earlier)) strictest.set(key, live);
    }
  }
  const chosen = new Set(strictest.values());
  return snapshots
    .map(({ rules }) => ({ ...rules, lives: rules.lives.filter((live) => chosen.has(live)) }))
    .filter(({ lives }) => lives.length > 0);
}
