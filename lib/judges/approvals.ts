import { existsSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "@/lib/base/files/hash";
import { userFolder } from "@/lib/base/files/user-folder";
import { writeAtomically } from "@/lib/base/files/write";
import { isLoopback } from "@/lib/base/http/loopback";
import { JudgeError } from "./judge-error";
import type { JudgeSettings } from "./judge-settings";

/** Where a judge sends code, and which variable's value goes with it. */
export interface Destination {
  origin: string;
  variable: string | null;
}

/** Null when no code leaves this machine and no key is sent. A key counts on loopback too, since a port can be forwarded. */
export function destinationOf({ url, apiKeyEnv }: JudgeSettings): Destination | null {
  if (url === null) return null;
  const address = new URL(url);
  if (isLoopback(address) && apiKeyEnv === undefined) return null;
  return { origin: address.origin, variable: apiKeyEnv ?? null };
}

/** Outside the repository, which could otherwise bring its own approval. */
const approvalPath = (repo: string, destination: Destination) =>
  join(userFolder(), "approvals", `${hashOf([repo, destination], 32)}.json`);

export function awaitsApproval(repo: string, settings: JudgeSettings): boolean {
  const destination = destinationOf(settings);
  return destination !== null && !existsSync(approvalPath(repo, destination));
}

export function approve(repo: string, destination: Destination): void {
  writeAtomically(approvalPath(repo, destination), `${JSON.stringify({ repo, ...destination })}\n`);
}

/** Only the app asks. Typing a command, or installing a hook, is consent enough, and neither could wait for an answer. */
export function requireApprovalInApp(settings: JudgeSettings): void {
  const repo = process.env.RUBRIC_REPO;
  if (repo === undefined || !awaitsApproval(repo, settings)) return;
  const key = settings.apiKeyEnv ? `, with the key in ${settings.apiKeyEnv}` : "";
  throw new JudgeError(
    "fatal",
    `Nothing was sent. Judge "${settings.name}" would send code to ${settings.url}${key}. Allow that on the Judges page first.`,
  );
}
