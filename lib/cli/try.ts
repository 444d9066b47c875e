import { RubricError } from "@/lib/base/errors";
import { maskedCountWarnings } from "@/lib/base/secrets/mask";
import { countWithSecrets } from "@/lib/base/secrets/mask-secrets";
import { formatScore, formatThreshold, oneLine, plural } from "@/lib/base/text/format";
import { addTriedCases } from "@/lib/cases/add-cases";
import { addContexts } from "@/lib/cases/case-context";
import { type NamedSubject, subjectsNamed } from "@/lib/importers/named-subjects";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { describeTruncation } from "@/lib/subjects/fit-state";
import { headlineOf } from "@/lib/subjects/state";
import { withNamedContext } from "@/lib/tuning/named-context";
import { recordTried, scoreStates, type TriedSubject } from "@/lib/tuning/score-states";
import { type CommandOutput, cancelSignal, showRunProgress, textTable } from "./output";
import type { TryFlags } from "./usage/tuning";

const VERDICTS = { pass: "pass", fail: "FAIL", unchecked: "NO SCORE" };

function describeTried({ place, state }: NamedSubject, { cut, scores }: TriedSubject): string {
  const rows = scores.map(({ variant, score, verdict, threshold, error }) => [
    `  ${variant}`,
    formatScore(score),
    VERDICTS[verdict],
    error ?? `threshold ${formatThreshold(threshold)}`,
  ]);
  return [
    oneLine(`${place}  ${headlineOf(state)}`),
    ...(cut ? [`  cut: ${describeTruncation(cut)}`] : []),
    textTable(rows),
  ].join("\n");
}

export async function tryRubric(
  repo: string,
  rubric: string,
  names: string[],
  flags: TryFlags,
): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric, flags.judge);
  if (rubricContext.draft.rubric.variants.length === 0 && !flags.variant) {
    if (flags.save)
      throw new RubricError(
        "input",
        `Rubric "${rubric}" is gates alone, so it cuts no case to save. Leave out --save.`,
      );
    const { json, text } = await (await import("./gates")).tryGates(rubricContext, names);
    return { json: { ...json, model: null, results: [], saved: [] }, text };
  }
  const warnings: string[] = [];
  const loose: NamedSubject[] = [];
  for (const name of names)
    loose.push(...(await subjectsNamed(repo, rubricContext.draft.rubric, name, warnings)));
  if (loose.length === 0) throw new RubricError("input", `There is nothing to judge. ${warnings.join(" ")}`);

  const readable = await withNamedContext(rubricContext, loose, flags.variant);
  const states = loose.map(({ state }) => state);
  const options = {
    variants: flags.variant,
    threshold: flags.threshold,
    signal: cancelSignal(),
    onProgress: showRunProgress,
  };
  const tried = await scoreStates(rubricContext, readable, options);
  const set = firstSetOf(rubricContext.draft);
  const saved = flags.save ? addTriedCases(repo, set, states, flags.save) : [];
  addContexts(
    repo,
    set,
    saved.map((id, index) => ({ id, context: readable[index]?.context })),
  );
  if (flags.save) warnings.push(...maskedCountWarnings(countWithSecrets(states)));
  warnings.push(...recordTried(rubricContext, states, tried));

  const pairs = loose.map((each, index) => [each, tried[index] as TriedSubject] as const);
  const results = pairs.flatMap(([{ place, path, line }, { scores, cut }]) =>
    scores.map((each) => ({ place, path, line, ...each, cut })),
  );
  const model = tried[0]?.model ?? null;
  const scorers = tried[0]?.scores.map(({ scorer }) => scorer ?? model ?? "none answered") ?? [];
  // A learned variant that waits for labels is no fault of this run.
  const waiting = new Set(rubricContext.computed.flatMap(({ id, summary }) => (summary?.needs ? id : [])));
  return {
    json: { rubric, model, results, saved },
    text: [
      ...pairs.map((pair) => describeTried(...pair)),
      `Model: ${[...new Set(scorers)].join("; ")}${saved.length ? `\nSaved ${plural(saved.length, "case")} to "${set}".` : ""}`,
    ].join("\n\n"),
    warnings,
    exitCode: results.some(({ verdict, variant }) => verdict === "unchecked" && !waiting.has(variant))
      ? 3
      : 0,
  };
}
