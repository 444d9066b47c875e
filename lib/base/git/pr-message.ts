import type { Commit } from "./history";

export interface MergedPr {
  number: number;
  title: string;
  branch?: string;
  /** The account that opened it, where the message says. */
  login?: string;
  /** Set when one commit merged several PRs. */
  isBatch?: boolean;
}

/** Subjects that name a PR. A shape with no `title` has it on the first line of the body. */
const SHAPES = [
  // Gitea and Forgejo
  /^Merge pull request '(?<title>.*)' \([#!](?<number>\d+)\) from (?<branch>\S+) into /,
  // GitHub, older Bitbucket Server, and Azure DevOps with auto-complete
  /^Merge pull request #?(?<number>\d+) (?:in \S+ )?from (?<branch>\S+)/,
  // Bitbucket Cloud
  /^Merged in (?<branch>\S+) \(pull request #(?<number>\d+)\)/,
  // Bitbucket Server
  /^Pull request #(?<number>\d+): (?<title>.*)/,
  // Azure DevOps, where a #12 in the title is a work item
  /^Merged PR (?<number>\d+): (?<title>.*)/,
  // homu
  /^(?:Auto|Rollup) merge of #(?<number>\d+) - (?:(?<login>[^\s:]+):)?(?<branch>[^\s,]+)/,
  // A squash on most hosts. Of two numbers, the last is the PR.
  /^(?<title>.*)\([#!](?<number>\d+)\)\s*$/,
];

/** Who approved is an outcome, and so must never become the title. */
const TRAILER = /^(?:(?:approved|reviewed)-(?:by|on):|see merge request |r[=?]\s*\S+$)/i;

function titleIn(body: readonly string[]): string | undefined {
  return body.map((line) => line.trim()).find((line) => line && !TRAILER.test(line));
}

function gitLabPr(subject: string, body: readonly string[]): MergedPr | undefined {
  const number = body.map((line) => /^See merge request \S*!(\d+)\s*$/.exec(line)?.[1]).findLast(Boolean);
  if (!number) return undefined;
  const branch = /^Merge branch '(.+)' into /.exec(subject)?.[1];
  return { number: Number(number), title: branch ? (titleIn(body) ?? branch) : subject, branch };
}

function borsPr(subject: string, body: readonly string[]): MergedPr | undefined {
  const [, number, others] = /^Merge #(\d+)((?: #\d+)*)\s*$/.exec(subject) ?? [];
  if (!number) return undefined;
  const line = body.find((each) => each.startsWith(`${number}: `)) ?? "";
  const [, title = subject, login] = /^\d+: (.*) r=\S* a=(\S+)/.exec(line) ?? [];
  return { number: Number(number), title, login, isBatch: Boolean(others) };
}

/** On a commit with one parent, a number typed by hand is more often an issue. */
function handMergedPr(subject: string): MergedPr | undefined {
  if (/^(?:revert|reapply)\b/i.test(subject)) return undefined;
  const found = /\bmerged? (?:PR |pull request )?#(\d+)|\(PR #(\d+)\)/i.exec(subject);
  return found ? { number: Number(found[1] ?? found[2]), title: subject } : undefined;
}

/** The PR that a mainline commit merged, going by the message that its host wrote. */
export function mergedPrOf({ message, parents }: Pick<Commit, "message" | "parents">): MergedPr | undefined {
  const [subject = "", ...body] = message.split(/\r?\n/);
  const hosted = gitLabPr(subject, body) ?? borsPr(subject, body);
  if (hosted) return hosted;
  for (const shape of SHAPES) {
    const found = shape.exec(subject)?.groups;
    if (!found) continue;
    const { number, title, login, branch = /^Merge in \S+ from (\S+) to /m.exec(message)?.[1] } = found;
    return {
      number: Number(number),
      title: title?.trimEnd() ?? titleIn(body) ?? branch ?? "",
      branch,
      login,
    };
  }
  return parents.length > 1 ? handMergedPr(subject) : undefined;
}
