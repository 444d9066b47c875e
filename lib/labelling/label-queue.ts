import { sha256 } from "@/lib/base/files/hash";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { balanceOf } from "@/lib/cases/set-summary";
import { countServed, type QueueEntry } from "./queue-entry";

/** How far a case's score is from the threshold, below 0 when it fails, by the best guide first. */
export type Margins = readonly number[];

const NEAR = 0.1;
/** One case in this many is from the holdout, which no score may choose. */
const HOLDOUT_EVERY = 3;
/** The other turns. Checking only what a model suspects would hide what it cannot see, so some are drawn blind. */
const TURNS = ["bad", "bad", "doubtful", "bad", "bad", "random"] as const;

type Open = CaseRow & { margins: Margins; lot: string };
type Reason = QueueEntry["reason"];

const byLot = (a: Open, b: Open): number => (a.lot < b.lot ? -1 : 1);
const marginOf = ({ margins }: Open, guide = 0): number => margins[guide] ?? 0;

function isContradicted(each: Open): boolean {
  return each.label !== null && marginOf(each) >= 0 !== (each.label === "pass");
}

function doubtAbout(each: Open): Reason | undefined {
  if (isContradicted(each)) return "contradicted";
  if (each.label !== null) return undefined;
  if (marginOf(each) >= 0 !== marginOf(each, each.margins.length - 1) >= 0) return "disagreement";
  return Math.abs(marginOf(each)) <= NEAR ? "close" : undefined;
}

/** Each pile has its next case last. */
function pileOf(cases: readonly Open[], reasonOf: (each: Open) => Reason | undefined): QueueEntry[] {
  return cases
    .flatMap((each) => {
      const reason = reasonOf(each);
      return reason ? { id: each.id, reason } : [];
    })
    .reverse();
}

function pilesOf(
  open: readonly Open[],
): Record<(typeof TURNS)[number] | "suggested" | "holdout", QueueEntry[]> {
  const drawn = open.toSorted(byLot);
  const [tune = [], holdout = []] = ["tune", "holdout"].map((split) =>
    drawn.filter((each) => each.split === split),
  );
  const scored = tune.filter(({ margins }) => margins.length > 0);
  const worstFirst = (a: Open, b: Open) => marginOf(a) - marginOf(b) || marginOf(a, 1) - marginOf(b, 1);
  const doubt = (each: Open) => (isContradicted(each) ? -1 : Math.abs(marginOf(each)));
  return {
    // In file order, so that a correction's two sides stay together.
    suggested: pileOf(open, ({ suggested }) => (suggested ? "suggested" : undefined)),
    holdout: pileOf(holdout, () => "random"),
    bad: pileOf(scored.filter(({ label }) => label !== "fail").sort(worstFirst), (each) =>
      isContradicted(each) ? "contradicted" : "likely-bad",
    ),
    doubtful: pileOf(
      scored.toSorted((a, b) => doubt(a) - doubt(b)),
      doubtAbout,
    ),
    random: pileOf(
      tune.toSorted((a, b) => Number(a.label !== null) - Number(b.label !== null)),
      () => "random",
    ),
  };
}

/** The cases that no person or file has labelled, those that teach most first. It carries no score. */
export function labelQueue(
  rows: readonly CaseRow[],
  marginsOf: (id: string) => Margins,
  textOf = (id: string): string => id,
): QueueEntry[] {
  const waiting = rows.filter(
    ({ source, synthetic }) => source !== "person" && source !== "file" && !synthetic,
  );
  const unseen = waiting
    .filter(({ modelLabel }) => !modelLabel)
    .map((row) => ({ ...row, margins: marginsOf(row.id), lot: sha256(row.id) }));
  // A second copy of a text teaches little, so it waits until the other tune cases are gone. The holdout keeps its copies, as the repository has them.
  const judged = rows.filter(
    ({ split, source, modelLabel }) =>
      split === "tune" && (source === "person" || source === "file" || modelLabel),
  );
  const texts = new Set(judged.map(({ id }) => textOf(id)));
  const copies = new Set(
    unseen
      .filter(
        ({ id, split, suggested }) =>
          split === "tune" && !suggested && texts.size === texts.add(textOf(id)).size,
      )
      .map(({ id }) => id),
  );
  const piles = pilesOf(unseen.filter(({ id }) => !copies.has(id)));
  const tiers = [piles, pilesOf(unseen.filter(({ id }) => copies.has(id)))];
  const { good, bad } = balanceOf(rows.filter(({ split }) => split === "tune"));

  function pilesAt(turn: number): QueueEntry[][] {
    const { suggested, holdout } = piles;
    if (turn % HOLDOUT_EVERY === HOLDOUT_EVERY - 1) return [holdout, ...tiers.map(({ random }) => random)];
    const wanted = TURNS[(turn - Math.floor(turn / HOLDOUT_EVERY)) % TURNS.length] ?? "random";
    // Once bad cases are the commoner kind, one more of them teaches little.
    const own = wanted === "bad" && bad > good ? "doubtful" : wanted;
    return [suggested, ...tiers.flatMap((tier) => [tier[own], tier.random]), holdout];
  }

  const queue = new Map<string, QueueEntry>();
  const served = countServed(rows);
  while (queue.size < unseen.length) {
    const next = pilesAt(served + queue.size)
      .find((pile) => pile.length > 0)
      ?.pop();
    if (next && !queue.has(next.id)) queue.set(next.id, next);
  }
  const isAtOdds = ({ label, modelLabel }: CaseRow) => Number(label !== modelLabel);
  const byModel = waiting.filter(({ modelLabel }) => modelLabel).sort((a, b) => isAtOdds(b) - isAtOdds(a));
  return [...queue.values(), ...byModel.map(({ id }): QueueEntry => ({ id, reason: "model" }))];
}
