import PQueue from "p-queue";
import { findCommit, isShallow } from "@/lib/base/git/repository";
import { groupBy } from "@/lib/base/group-by";
import { processWide } from "@/lib/base/process-wide";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import type { Context, ContextKind } from "@/lib/subjects/context";
import { contextBuilder } from "@/lib/subjects/contexts/build-context";
import type { Selection } from "@/lib/subjects/selection";
import type { State } from "@/lib/subjects/state";
import { addContexts, readContexts } from "./case-context";
import { surroundingsFinder } from "./find-surroundings";
import type { LabelledCase } from "./labelled-cases";

export interface CaseWithContext extends LabelledCase {
  context?: Context;
}

interface Gathered {
  context: Context;
  /** For each kind that was not found, how the repository stood: a commit or a fetch may bring it. */
  sought: Partial<Record<ContextKind, string>>;
}

// A set's states stay the same objects until its file changes.
const gathered = () => processWide("case-contexts", () => new WeakMap<State, Gathered>());

/** One at a time, since a screen makes several requests at once, and each would do the same work. */
const turns = () => processWide("context-turns", () => new PQueue({ concurrency: 1 }));

async function gather(
  repo: string,
  selection: Selection,
  cases: readonly CaseWithContext[],
  kinds: readonly ContextKind[],
): Promise<void> {
  const standing = JSON.stringify([findCommit(repo, "HEAD"), isShallow(repo), selection]);
  const [find, build] = [surroundingsFinder(repo, selection), contextBuilder(repo, selection.languages)];
  for (const each of [...groupBy(cases, ({ origin }) => origin.commit).values()].flat()) {
    const { context = {}, sought = {} } = gathered().get(each.state) ?? {};
    const lacking = kinds.filter(
      (kind) => (each.context?.[kind] ?? context[kind]) === undefined && sought[kind] !== standing,
    );
    if (lacking.length === 0) continue;
    const surroundings = await find(each);
    const found = surroundings && maskSecretsIn(await build(surroundings, lacking));
    for (const kind of lacking) sought[kind] = standing;
    gathered().set(each.state, { context: { ...found, ...context }, sought });
  }
}

/** Each case with the context that its set keeps. Any of `kinds` that it lacks is read from git, and not written. */
export async function withContexts<Case extends LabelledCase>(
  repo: string,
  selection: Selection,
  cases: readonly Case[],
  kinds: readonly ContextKind[],
): Promise<readonly (Case & CaseWithContext)[]> {
  const kept = new Map(
    [...new Set(cases.map(({ row }) => row.set))].map((set) => [set, readContexts(repo, set)]),
  );
  if (kinds.length === 0 && [...kept.values()].every(({ size }) => size === 0)) return cases;
  const stored = cases.map((each) => ({ ...each, context: kept.get(each.row.set)?.get(each.row.id) }));
  const lacking = stored.filter(({ context }) => kinds.some((kind) => context?.[kind] === undefined));
  if (lacking.length > 0) await turns().add(() => gather(repo, selection, lacking, kinds));
  for (const each of lacking) each.context = { ...gathered().get(each.state)?.context, ...each.context };
  return stored;
}

/** Writes these kinds of the cases' context to their sets, so that a clone without their commits gets the same scores. */
export function keepContexts(
  repo: string,
  cases: readonly CaseWithContext[],
  kinds: readonly ContextKind[],
): void {
  for (const [set, own] of kinds.length > 0 ? groupBy(cases, ({ row }) => row.set) : []) {
    const asked = (context?: Context): Context =>
      Object.fromEntries(kinds.map((kind) => [kind, context?.[kind]]));
    addContexts(
      repo,
      set,
      own.map(({ row, context }) => ({ id: row.id, context: asked(context) })),
    );
  }
}
