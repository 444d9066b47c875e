import type { LoggedVerdict } from "./logged-verdict";

type Verdicts = readonly LoggedVerdict[];

const lineOf = ({ line }: LoggedVerdict): number => line ?? 0;

function without(own: Verdicts, others: Verdicts): LoggedVerdict[] {
  const known = new Set(others.map(({ subject }) => subject));
  return own.filter(({ subject }) => !known.has(subject)).sort((a, b) => lineOf(a) - lineOf(b));
}

function nearest(to: LoggedVerdict, among: Verdicts): LoggedVerdict | undefined {
  const distance = (each: LoggedVerdict): number => Math.abs(lineOf(each) - lineOf(to));
  return among.toSorted((a, b) => distance(a) - distance(b))[0];
}

/**
 * What stands in a rejected subject's place at a later check of its file. No two get the same one. They are paired
 * by a first line that only they have, then in order if as many came as went, and else by being each other's nearest.
 */
export function successorOf(
  rejected: LoggedVerdict,
  then: Verdicts,
  now: Verdicts,
): LoggedVerdict | undefined {
  const [went, came] = [without(then, now), without(now, then)];
  const alike = (among: Verdicts, { headline }: LoggedVerdict) =>
    among.filter((each) => each.headline === headline);
  const isNamed = (each: LoggedVerdict): boolean =>
    alike(went, each).length === 1 && alike(came, each).length === 1;
  if (!went.includes(rejected)) return undefined;
  if (isNamed(rejected)) return alike(came, rejected)[0];

  const [gone = [], fresh = []] = [went, came].map((side) => side.filter((each) => !isNamed(each)));
  if (gone.length === fresh.length) return fresh[gone.indexOf(rejected)];
  const near = nearest(rejected, fresh);
  return near && nearest(near, gone) === rejected ? near : undefined;
}
