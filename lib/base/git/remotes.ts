import { askGit } from "./run-git";

/** Where PRs are opened: in a fork that is `upstream`. The address may hold a password, so never show it. */
export function projectRemote(repo: string): string | undefined {
  return askGit(repo, ["remote", "get-url", "upstream"]) ?? askGit(repo, ["remote", "get-url", "origin"]);
}
