import { hashOf } from "@/lib/base/files/hash";
import { processWide } from "@/lib/base/process-wide";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { plural } from "@/lib/base/text/format";
import type { Learned, LearnedModel } from "@/lib/rubrics/learned-schema";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { State } from "@/lib/subjects/state";
import { type FittingCase, foldOf, inFolds } from "../folds";
import { isStruck } from "./feature-names";
import { type Features, featuresOf } from "./features";
import { fitModel, type Points, pointsOf } from "./fit-model";

/** Of each side, in the tune split. */
const LEAST_LABELS = 5;

export interface Needs {
  good: number;
  bad: number;
  message: string;
}

export type Learning =
  | { model: LearnedModel; outOfFold: Map<string, number>; needs?: undefined }
  | { model?: undefined; outOfFold?: undefined; needs: Needs };

const masked = processWide("masked-states", () => new WeakMap<State, State>());

/** A set from an older release may hold a secret, and a term goes into a file that is committed. */
function maskedFeaturesOf(state: State): Promise<Features> {
  const safe = masked.get(state) ?? maskSecretsIn(state);
  masked.set(state, safe);
  return featuresOf(safe);
}

/** Each fold must be left some of both sides to fit to. */
function needsOf(cases: readonly FittingCase[], passWhen: boolean): Needs | undefined {
  const sides = (["good", "bad"] as const).map((side) => {
    const own = cases.filter(({ isTrue }) => (isTrue === passWhen) === (side === "good"));
    const isSpread = new Set(own.map(({ group }) => foldOf(group))).size > 1;
    const count = Math.max(LEAST_LABELS - own.length, isSpread ? 0 : 1);
    const where = own.length >= LEAST_LABELS ? " from another file or commit" : "";
    return { count, text: count > 0 ? [plural(count, `more ${side} case`) + where] : [] };
  });
  const [good = 0, bad = 0] = sides.map(({ count }) => count);
  const wanted = sides.flatMap(({ text }) => text).join(" and ");
  return wanted ? { good, bad, message: `It needs ${wanted} in the tune split to learn from.` } : undefined;
}

type Setting = Pick<Rubric, "passWhen" | "role">;

/** The cases as a model reads them. */
export async function readPoints(
  cases: readonly FittingCase[],
  { without }: Learned,
  { role }: Pick<Setting, "role">,
): Promise<Points> {
  const struck = new Set([
    ...(without ?? []),
    // Whether a change is safe cannot rest on what its author calls it.
    ...(role === "merge" ? ["title"] : []),
    // A mutant is often its original with lines taken out, so it would teach that shorter is worse.
    ...(cases.some(({ isMutant }) => isMutant) ? ["length"] : []),
  ]);
  const read: (FittingCase & { features: Features })[] = [];
  for (const each of cases) read.push({ ...each, features: await maskedFeaturesOf(each.state) });
  return pointsOf(read, (feature) => !isStruck(feature, struck));
}

/** Fits a model to these cases, and scores each of them with another that was fitted without its group. */
export async function learn(
  cases: readonly FittingCase[],
  learned: Learned,
  setting: Setting,
): Promise<Learning> {
  const needs = needsOf(cases, setting.passWhen);
  if (needs) return { needs };
  const { features, points } = await readPoints(cases, learned, setting);
  const outOfFold = new Map<string, number>();
  for (const { fitted, held } of inFolds(points)) {
    const { score } = fitModel({ features, points: fitted });
    for (const point of held) outOfFold.set(point.id, score(point));
  }
  const fitted = fitModel({ features, points }).model();
  return { model: { method: 1, id: hashOf(fitted, 8), without: learned.without, ...fitted }, outOfFold };
}
