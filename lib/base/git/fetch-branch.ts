import { isShallow } from "./repository";
import { runGit } from "./run-git";

/** How to sign in to a server, for one fetch. It is passed in the environment, and stored nowhere. */
export interface FetchAccess {
  server: string;
  authorization: string;
}

export const remoteBranch = (branch: string): string => `refs/remotes/origin/${branch}`;

/** Brings a branch of `origin`. A shallow clone gets its last `depth` commits, or else all history. */
export async function fetchBranch(
  repo: string,
  branch: string,
  { depth, access }: { depth?: number; access?: FetchAccess },
): Promise<void> {
  const reach = isShallow(repo) ? [depth ? `--depth=${depth}` : "--unshallow"] : [];
  const key = `http.${access?.server}/.extraheader`;
  // An empty value clears a header that the checkout left, since a server refuses two.
  const signIn = access && {
    GIT_CONFIG_COUNT: "2",
    GIT_CONFIG_KEY_0: key,
    GIT_CONFIG_VALUE_0: "",
    GIT_CONFIG_KEY_1: key,
    GIT_CONFIG_VALUE_1: `Authorization: ${access.authorization}`,
  };
  const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", ...reach];
  await runGit(repo, ["fetch", ...flags, "origin", `+refs/heads/${branch}:${remoteBranch(branch)}`], "", {
    GIT_TERMINAL_PROMPT: "0",
    ...signIn,
  });
}
