import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { hashOf } from "@/lib/base/files/hash";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";
import { askGit } from "@/lib/base/git/run-git";

/** Git prunes a session's snapshots after two weeks, so the session must go first. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const hash = z.string().regex(/^[0-9a-f]{40,64}$/);
const sessionSchema = z.object({
  /** What was there before the agent's work. */
  baseline: z.object({ tree: hash, head: hash.optional(), moves: z.number(), wasMerging: z.boolean() }),
  /** The commit that holds the rules that the session started with. */
  rules: hash,
  /** Those that held other rules at a person's later prompts. */
  addedRules: z.array(hash).default([]),
  /** The commit that holds the waivers from before the session. Absent if its start was not seen, and then none counts. */
  waivers: hash.optional(),
  /** How often the agent has been sent back since a person's prompt or a pass. */
  attempts: z.number(),
  /** Whether the work since the baseline has had its last verdict. */
  isSettled: z.boolean(),
});

export type Session = z.infer<typeof sessionSchema>;

/** In git's folder and not `.rubric/`, where an agent's `git clean -x` would reset the count of attempts. */
export function sessionPath(repo: string, id: string): string {
  const folder = askGit(repo, ["rev-parse", "--git-path", "rubric-sessions"]) ?? ".git/rubric-sessions";
  return resolve(repo, folder, `${hashOf(id, 24)}.json`);
}

const isOld = (path: string) =>
  Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS;

/** One that is old or damaged counts as absent. */
export function readSession(path: string): Session | undefined {
  const text = isOld(path) ? undefined : readBytesIfPresent(path)?.toString();
  try {
    return sessionSchema.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export function writeSession(path: string, session: Session): void {
  writeAtomically(path, JSON.stringify(session));
  const all = readdirSync(dirname(path)).map((name) => join(dirname(path), name));
  for (const old of all.filter(isOld)) rmSync(old, { force: true });
}
