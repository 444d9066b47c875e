import { RubricError } from "@/lib/base/errors";
import { findNamedChange } from "@/lib/base/git/find-changes";
import { maskedCountWarnings } from "@/lib/base/secrets/mask";
import { countWithSecrets } from "@/lib/base/secrets/mask-secrets";
import { formatScore, formatThreshold, oneLine, plural } from "@/lib/base/text/format";
import { addTriedCases } from "@/lib/cases/add-cases";
import { placeOf } from "@/lib/cases/labelled-cases";
import { casesOfChanges } from "@/lib/importers/prs/pr-cases";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { describeTruncation } from "@/lib/subjects/fit-state";
import type { SubjectKind } from "@/lib/subjects/kinds";
import { type ChangeSubjectKind, isCodeKind } from "@/lib/subjects/kinds";
import { pastedStates } from "@/lib/subjects/pasted-states";
import { findLooseFile, readLooseFile } from "@/lib/subjects/read-loose-file";
import { headlineOf, type State } from "@/lib/subjects/state";
import { scoreStates, type TriedSubject } from "@/lib/tuning/score-states";
import { type CommandOutput, cancelSignal, textTable } from "./output";
import { showRunProgress } from "./run";
import type { TryFlags } from "./usage/tuning";

interface Loose {
  place: string;
  path: string | null;
  line: number | null;
  state: State;
}

const VERDICTS = { pass: "pass", fail: "FAIL", unchecked: "NO SCORE" };

async function changeNamed(repo: string, name: string): Promise<Loose[]> {
  const nowhere = { path: null, line: null };
  if (findLooseFile(repo, name)) {
    const states = await pastedStates("change", { text: readLooseFile(repo, name).content.toString() });
    if (!states[0]?.files)
      throw new RubricError(
        "input",
        `This rubric judges changes, and ${name} is no patch. Give a commit or a PR.`,
      );
    return states.map((state) => ({ place: name, ...nowhere, state }));
  }
  const { candidates, skipped } = await casesOfChanges(repo, [await findNamedChange(repo, name)]);
  if (skipped[0]) throw new RubricError("input", `${name} cannot be judged: ${skipped[0].reason}.`);
  return candidates.map((each) => ({ place: placeOf(each.case), ...nowhere, state: each.case.state }));
}

const NAMED_IN_CHANGE: Record<ChangeSubjectKind, typeof changeNamed> = { change: changeNamed };

async function subjectsNamed(
  repo: string,
  kind: SubjectKind,
  name: string,
  warnings: string[],
): Promise<Loose[]> {
  if (!isCodeKind(kind)) return NAMED_IN_CHANGE[kind](repo, name);
  const { path, content } = readLooseFile(repo, name);
  const { subjects, skipped } = await extractSubjects(kind, path, content);
  if (skipped) warnings.push(`${name}: ${skipped}.`);
  return subjects.map(({ state, line }) => ({ place: `${path}:${line}`, path, line, state }));
}

function describeTried({ place, state }: Loose, { cut, scores }: TriedSubject): string {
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
  const loose: Loose[] = [];
  for (const name of names)
    loose.push(...(await subjectsNamed(repo, rubricContext.draft.rubric.subject, name, warnings)));
  if (loose.length === 0) throw new RubricError("input", `There is nothing to judge. ${warnings.join(" ")}`);

  const states = loose.map(({ state }) => state);
  const options = {
    variants: flags.variant,
    threshold: flags.threshold,
    signal: cancelSignal(),
    onProgress: showRunProgress,
  };
  const tried = await scoreStates(rubricContext, states, options);
  const set = rubricContext.draft.sets[0] ?? rubric;
  const saved = flags.save ? addTriedCases(repo, set, states, flags.save) : [];
  if (flags.save) warnings.push(...maskedCountWarnings(countWithSecrets(states)));

  const pairs = loose.map((each, index) => [each, tried[index] as TriedSubject] as const);
  const results = pairs.flatMap(([{ place, path, line }, { scores, cut }]) =>
    scores.map((each) => ({ place, path, line, ...each, cut })),
  );
  const model = tried[0]?.model ?? null;
  return {
    json: { rubric, model, results, saved },
    text: [
      ...pairs.map((pair) => describeTried(...pair)),
      `Model: ${model ?? "none answered"}${saved.length ? `\nSaved ${plural(saved.length, "case")} to "${set}".` : ""}`,
    ].join("\n\n"),
    warnings,
    exitCode: results.some(({ verdict }) => verdict === "unchecked") ? 3 : 0,
  };
}
