import type { Change } from "@/lib/base/git/find-changes";

const USUAL_BOTS = [
  "dependabot",
  "dependabot-preview",
  "renovate",
  "depfu",
  "greenkeeper",
  "github-actions",
  "pre-commit-ci",
  "snyk-bot",
  "imgbot",
  "scala-steward",
];

export interface Bots {
  /** Whether any of one account's names is a bot's. `isApp` is the host's own word for it. */
  isAccount(names: readonly (string | undefined)[], isApp?: boolean): boolean;
  opened(change: Change): boolean;
}

/** `names` adds to the usual bots; one that starts with `!` is a person, whatever it looks like. */
export function knownBots(names: readonly string[]): Bots {
  const plain = (name: string) => name.toLowerCase().replace(/\[bot\]$/, "");
  const people = new Set(names.filter((name) => name.startsWith("!")).map((name) => plain(name.slice(1))));
  const listed = new Set([...USUAL_BOTS, ...names.map(plain)].filter((name) => !people.has(name)));

  const isAccount: Bots["isAccount"] = (given, isApp = false) => {
    const known = given.filter((name) => name !== undefined);
    if (known.some((name) => people.has(plain(name)))) return false;
    return isApp || known.some((name) => listed.has(plain(name)) || /(?:\[bot\]|[-_ ]bot)$/i.test(name));
  };

  return {
    isAccount,
    opened({ author, email, login, branch = "", bot }) {
      const loginInEmail = /^(?:\d+\+)?(.+)@users\.noreply\./.exec(email)?.[1];
      // `owner/dependabot/...` or `dependabot/...`, but not `owner/revert-12-dependabot/...`.
      const folders = branch.toLowerCase().split("/").slice(0, -1).slice(0, 2);
      const isBotBranch = folders.some((folder) => listed.has(folder));
      return isAccount([author, email, login, loginInEmail], bot || isBotBranch);
    },
  };
}
