import { runGit } from "./run-git";

/** The exit code of a search that finds nothing. */
const NO_MATCH = 1;

/** Each match of a POSIX extended expression in the files with these extensions. `tree` is a hash. */
export async function grepTree(
  repo: string,
  tree: string,
  expression: string,
  extensions: readonly string[],
): Promise<{ path: string; text: string }[]> {
  const flags = [
    "-I",
    "-z",
    "-o",
    "-E",
    "--no-color",
    "--no-line-number",
    "--no-column",
    "--no-recurse-submodules",
  ];
  const args = ["grep", ...flags, "-e", expression, tree, "--", ...extensions.map((each) => `*.${each}`)];
  // One locale, so that every machine finds the same.
  const output = await runGit(repo, args, "", { LC_ALL: "C" }, NO_MATCH);
  return [...output.toString().matchAll(/[0-9a-f]+:([^\0]*)\0(.*)\n/g)].map(([, path = "", text = ""]) => ({
    path,
    text,
  }));
}

/** The newest commit, from a hash back, that changed these lines. */
export async function lastCommitOfLines(
  repo: string,
  tip: string,
  path: string,
  from: number,
  to: number,
): Promise<string | undefined> {
  const args = [
    "log",
    "--max-count=1",
    "--no-patch",
    "--no-show-signature",
    "--no-textconv",
    "--format=%H",
    `-L${from},${to}:${path}`,
    tip,
  ];
  return /^[0-9a-f]+/.exec((await runGit(repo, args)).toString())?.[0];
}
