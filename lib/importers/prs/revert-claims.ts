import type { Change } from "@/lib/base/git/find-changes";
import type { Commit } from "@/lib/base/git/history";

/** What a change says that it reverts. A doubtful claim is loose wording, which often means only a part. */
export interface Claim {
  hash?: string;
  number?: number;
  isDoubtful?: boolean;
}

const REFERENCE = /[#!](\d+)|\b([0-9a-f]{7,64})\b/g;
const HEDGE = /\b(?:part(?:ly|ial|ially)?|mostly|primarily)\b/i;

function hashesRevertedBy({ message }: Commit): string[] {
  return [...message.matchAll(/This reverts commit\s+([0-9a-f]{7,64})\b/g)].map(([, hash = ""]) => hash);
}

/** Leaves out a revert that the same branch took back. */
function hashesRevertedIn(members: readonly Commit[]): string[] {
  const hashes: string[] = [];
  for (const member of members) {
    if (!hashes.some((hash) => member.commit.startsWith(hash))) hashes.push(...hashesRevertedBy(member));
  }
  return hashes;
}

function referencesIn(text: string, isDoubtful: boolean): Claim[] {
  return [...text.matchAll(REFERENCE)].map(([, number, hash]) =>
    number ? { number: Number(number), isDoubtful } : { hash, isDoubtful },
  );
}

/** `revert PR #12` is plain; `revert dead code from #12` and `mostly reverts b7e5447` are not. */
function freeTextClaims({ title, message }: Change): Claim[] {
  const named = /\breverts? (?:PR |pull request |commit )?((?:[#!]\d+|[0-9a-f]{7,64})\b)/i;
  const inTitle = named.exec(title);
  if (inTitle) {
    const leads = /^(?:\[[^\]]*\]\s*|\S+:\s*)*$/.test(title.slice(0, inTitle.index));
    return referencesIn(inTitle[1] ?? "", !leads || HEDGE.test(title));
  }
  if (/^(?:\S+:\s*)?revert\b(?! ")/i.test(title) && title.search(REFERENCE) >= 0)
    return referencesIn(title, true);
  return referencesIn(named.exec(message.replaceAll("This reverts commit", ""))?.[1] ?? "", true);
}

/** The claims that a host or `git revert` wrote. */
export function writtenClaimsOf(change: Change): Claim[] {
  const { message, branch = "", members = [], title } = change;
  const numbers = [
    /(?:^|[/:])revert-(?:pr-)?(\d+)(?:-|$)/.exec(branch),
    /^(?:Reverts [\w./-]*#|This reverts merge request \S*!)(\d+)\.?\s*$/m.exec(message),
  ].flatMap((found) => (found ? [{ number: Number(found[1]) }] : []));
  const hashes = [...hashesRevertedBy(change), ...hashesRevertedIn(members)].map((hash) => ({ hash }));
  const isDoubtful = HEDGE.test(title.split('"', 1)[0] ?? "") && /revert/i.test(title);
  return [...numbers, ...hashes].map((claim) => ({ ...claim, isDoubtful }));
}

export function typedClaimsOf(change: Change): Claim[] {
  return /revert/i.test(change.message) ? freeTextClaims(change) : [];
}

/** The title inside `Revert "..."`, however deep, and whether the wrappers add up to undoing it. */
export function quotedTitleIn(title: string): { title: string; undoes: boolean } | undefined {
  const [, verb, quoted] = /^(?:\[[^\]]*\]\s*|\S+:\s*)?(revert|reapply|reland):? "(.+)"/i.exec(title) ?? [];
  if (!verb || !quoted) return undefined;
  const inner = quotedTitleIn(quoted) ?? { title: quoted, undoes: false };
  return { title: inner.title, undoes: verb.toLowerCase() === "revert" ? !inner.undoes : inner.undoes };
}
