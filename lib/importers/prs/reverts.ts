import { type Change, firstLineOf, nameOf } from "@/lib/base/git/find-changes";
import { mergedPrOf } from "@/lib/base/git/pr-message";
import { type Claim, quotedTitleIn, typedClaimsOf, writtenClaimsOf } from "./revert-claims";
import type { Ruling } from "./rulings";

/** What one change did to an earlier one: took it out, or put it back. */
interface Effect {
  target: Change;
  undoes: boolean;
  isDoubtful: boolean;
}

const SHORTEST_HASH = 7;

/** The changes so far. Only these can be reverted, which rules out a revert made inside a squashed branch. */
class Earlier {
  readonly #byHash = new Map<string, { hash: string; change: Change }[]>();
  readonly #byNumber = new Map<number | undefined, Change>();
  readonly #byTitle = new Map<string, Change>();

  add(change: Change): void {
    for (const { commit: hash } of [change, ...(change.members ?? [])]) {
      const key = hash.slice(0, SHORTEST_HASH);
      this.#byHash.set(key, [...(this.#byHash.get(key) ?? []), { hash, change }]);
    }
    if (change.number !== undefined) this.#byNumber.set(change.number, change);
    this.#byTitle.set(change.title, change).set(firstLineOf(change), change);
  }

  find({ hash, number }: Claim): Change | undefined {
    if (!hash) return this.#byNumber.get(number);
    return this.#byHash.get(hash.slice(0, SHORTEST_HASH))?.find((each) => each.hash.startsWith(hash))?.change;
  }

  findTitled(title: string): Change | undefined {
    return (
      this.#byTitle.get(title) ?? this.find({ number: mergedPrOf({ message: title, parents: [] })?.number })
    );
  }
}

/** Reverting some of a branch's commits leaves the rest of the PR standing. */
function coversAll(target: Change, claims: readonly Claim[]): boolean {
  const sure = claims.filter(({ isDoubtful }) => !isDoubtful);
  const names = (commit: string) => sure.some(({ hash }) => hash && commit.startsWith(hash));
  if (sure.some(({ number }) => number !== undefined)) return true;
  const written = (target.members ?? []).filter(({ parents }) => parents.length < 2);
  const isOneOfItsCommits = written.some(({ commit }) => commit === target.commit);
  if (names(target.commit) && !isOneOfItsCommits) return true;
  return written.length > 0 && written.every(({ commit }) => names(commit));
}

function effectsOfClaims(claims: readonly Claim[], earlier: Earlier): Effect[] {
  return [...new Set(claims.flatMap((claim) => earlier.find(claim) ?? []))].map((target) => {
    const own = claims.filter((claim) => earlier.find(claim) === target);
    return { target, undoes: true, isDoubtful: !coversAll(target, own) };
  });
}

/** The firmest evidence decides: what a tool wrote, then a quoted title, then free text. */
function directEffectsOf(change: Change, earlier: Earlier): Effect[] {
  const written = effectsOfClaims(writtenClaimsOf(change), earlier);
  if (written.length > 0) return written;
  const quoted = quotedTitleIn(change.title);
  const target = quoted && earlier.findTitled(quoted.title);
  if (target) return [{ target, undoes: quoted.undoes, isDoubtful: false }];
  return effectsOfClaims(typedClaimsOf(change), earlier);
}

function describe(change: Change): string {
  const hash = change.number === undefined ? "" : ` (${change.commit.slice(0, 9)})`;
  return `${nameOf(change)}${hash} on ${change.date.slice(0, 10)}`;
}

interface Step extends Effect {
  by: Change;
}

function rulingOn(steps: readonly Step[]): Ruling {
  const story = steps
    .map(({ undoes, isDoubtful, by }) => {
      return `${undoes ? "reverted" : "restored"}${isDoubtful ? ", perhaps in part," : ""} by ${describe(by)}`;
    })
    .join("; ");
  const note = `R${story.slice(1)}.`;
  const standing = steps.slice(steps.findLastIndex(({ undoes }) => !undoes) + 1);
  if (standing.length === 0) return { outcome: "none", note };
  return { outcome: standing.every(({ isDoubtful }) => isDoubtful) ? "suggest-fail" : "fail", note };
}

/** What became of each change that a later one reverted, by commit. `history` is newest first. */
export function findReverts(history: readonly Change[]): Map<string, Ruling> {
  const earlier = new Earlier();
  const effectsOf = new Map<Change, Effect[]>();
  const stepsOf = new Map<Change, Step[]>();
  for (const change of history.toReversed()) {
    // Undoing a change also undoes whatever that change did, all the way down the chain.
    const chained = directEffectsOf(change, earlier).flatMap((effect) => [
      effect,
      ...(effectsOf.get(effect.target) ?? []).map(({ target, undoes, isDoubtful }) => ({
        target,
        undoes: undoes !== effect.undoes,
        isDoubtful: isDoubtful || effect.isDoubtful,
      })),
    ]);
    const effects = [...new Map(chained.map((effect) => [effect.target, effect])).values()];
    effectsOf.set(change, effects);
    for (const effect of effects) {
      stepsOf.set(effect.target, [...(stepsOf.get(effect.target) ?? []), { ...effect, by: change }]);
    }
    earlier.add(change);
  }

  // Undoing a revert is how work comes back; it does not show that the revert was wrong.
  const isRevert = (change: Change) =>
    quotedTitleIn(change.title)?.undoes ?? /^(?:\[[^\]]*\]\s*|\S+:\s*|\S+\/)?revert\b/i.test(change.title);
  return new Map(
    [...stepsOf].flatMap(([change, steps]) => (isRevert(change) ? [] : [[change.commit, rulingOn(steps)]])),
  );
}
