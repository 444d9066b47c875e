import { pathMatcher } from "@/lib/rubrics/applies";
import { gateSchema } from "@/lib/rubrics/gate-schema";
import type { Version } from "@/lib/rubrics/version-schema";
import { samplePaths } from "./sample-path";
import { isSafePath, TRIAL_MESSAGE, type Trial } from "./trial";

const LARGEST = { lines: 200_000, files: 500 };

function pathsInScope({ applies }: Version, existing: readonly string[]): string[] {
  const matches = pathMatcher(applies);
  return [
    ...samplePaths(applies),
    ...existing.filter((path) => matches(path) && isSafePath(path)).slice(0, 1),
  ];
}

function trialOf(name: string, paths: string[], text: string, gate?: string): Trial {
  const each = (content: string | null) => Object.fromEntries(paths.map((path) => [path, content]));
  return {
    name,
    gate,
    before: each(gate ? null : ""),
    after: each(text),
    message: TRIAL_MESSAGE,
    isCertain: !!gate,
  };
}

/** A commit that breaks a gate, for the kinds whose answer follows from the diff alone. */
export function gateBreaker(
  version: Version,
  gate: Version["gates"][number],
  existing: readonly string[],
): Trial | undefined {
  const limits = gateSchema.safeParse(gate).data;
  const isIgnored = pathMatcher({ include: (limits?.kind === "budget" && limits.ignore) || [] });
  const path = pathsInScope(version, existing).find((each) => !isIgnored(each));
  if (!limits || !path) return undefined;
  if (limits.kind === "paths") {
    const [forbidden] = samplePaths({ include: limits.forbid });
    return forbidden ? trialOf(`A change to ${forbidden}`, [path, forbidden], "\n", gate.kind) : undefined;
  }
  if (limits.kind !== "budget") return undefined;
  const { maxChangedLines: lines = Infinity, maxNewFiles: files = Infinity } = limits;
  if (lines < LARGEST.lines)
    return trialOf("A change one line over the budget", [path], "\n".repeat(lines + 1), gate.kind);
  if (files >= LARGEST.files) return undefined;
  const added = Array.from({ length: files + 1 }, (_, index) =>
    samplePaths(version.applies, `rubric_doctor_${index}`).slice(0, 1),
  ).flat();
  return new Set(added).size > files
    ? trialOf("A change one new file over the budget", added, "\n", gate.kind)
    : undefined;
}

/** The least that can be committed, as the good case of a rubric that has gates alone. */
export function smallestChanges(version: Version, existing: readonly string[]): Trial[] {
  return pathsInScope(version, existing)
    .slice(0, 3)
    .map((path) => trialOf(`A one-line change to ${path}`, [path], "\n"));
}
