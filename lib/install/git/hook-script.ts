import { RUBRICS_FOLDER } from "@/lib/base/files/layout";
import { INSTALL_COMMAND } from "@/lib/base/upgrade";

export const HOOKS = ["pre-commit", "commit-msg"] as const;
export type Hook = (typeof HOOKS)[number];

/** This machine's paths are kept in the clone's git settings, so that no hook file holds one. */
export const LAUNCH_KEYS = { node: "rubric.node", script: "rubric.script" };

/** What a hook manager runs. It is committed with the manager's own file. */
export const SHARED_SCRIPT = `${RUBRICS_FOLDER}/hook.sh`;

/** Takes the hook's name, then git's arguments. Shell built-ins and git only, since PATH may be bare. A sparse checkout may have its releases in the index alone. */
const BODY = `live=
for release in ${RUBRICS_FOLDER}/*/release.yaml; do [ -f "$release" ] && live=1; done
[ -n "$live" ] || [ -n "$(git ls-files -- '${RUBRICS_FOLDER}/*/release.yaml' 2>/dev/null)" ] || exit 0
[ "$1" = commit-msg ] && set -- "$1" "\${2:-$(git rev-parse --git-path COMMIT_EDITMSG)}"
node=$(git config ${LAUNCH_KEYS.node})
[ -x "$node" ] || node=$(command -v node)
for script in "$(git config ${LAUNCH_KEYS.script})" node_modules/rubric-workbench/dist/rubric.js node_modules/rubric-workbench-hook/dist/rubric.js; do
  [ -n "$node" ] && [ -f "$script" ] && exec "$node" "$script" check --hook "$@"
done
command -v rubric >/dev/null && exec rubric check --hook "$@"
echo 'rubric: NOT CHECKED, so the commit is stopped: rubric-workbench or Node was not found. Run "${INSTALL_COMMAND} && rubric install git"; "npm run pack:hook" in a clone of rubric-workbench makes that file.' >&2
exit 3`;

/** A committed script may be checked out with CRLF. A comment at the end of each line swallows the CR. */
export function crlfProof(lines: string): string {
  return lines.replace(/$/gm, " #");
}

export const SHARED_SCRIPT_TEXT = `#!/bin/sh
# Written by "rubric install git", and run by this repository's hook manager.
# Each line ends in a comment, so that it also runs from a checkout with CRLF line ends.
${crlfProof(BODY)}
`;

const argumentsOf = (hook: Hook) => (hook === "commit-msg" ? `${hook} "$1"` : hook);

export function sharedScriptCall(hook: Hook): string {
  return `sh ${SHARED_SCRIPT} ${argumentsOf(hook)}`;
}

/** Lines for a shell hook. They need no file of the worktree, so they work on every branch. */
export function inlineCall(hook: Hook): string[] {
  const body = BODY.split("\n").map((line) => `  ${line}`);
  return ["rubric_check() (", ...body, ")", `rubric_check ${argumentsOf(hook)} || exit $?`];
}
