import { RubricError } from "@/lib/base/errors";
import { LABEL_SOURCES, type Label, type LabelSource } from "@/lib/base/files/label-schema";
import { maskedCountWarnings } from "@/lib/base/secrets/mask";
import { newAction } from "@/lib/cases/action";
import { addCases, type Candidate, planAddition } from "@/lib/cases/add-cases";
import type { NewLabel } from "@/lib/cases/case-schema";
import { placeOf } from "@/lib/cases/labelled-cases";
import { markOf, misfitOf } from "@/lib/cases/other-subject";
import { readCases } from "@/lib/cases/read-set";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { fitState } from "@/lib/subjects/fit-state";
import { headlineOf, type State } from "@/lib/subjects/state";
import type { FoundCases, ImportOptions } from "./found-cases";
import { rubricOfSet } from "./rubric-of-set";
import type { Source } from "./sources";
import { type Wanted, wantedIn } from "./wanted";

const SAMPLE_SIZE = 50;
const SAMPLE_CHARS = 6000;

export interface LabelCount {
  source: LabelSource;
  suggested: boolean;
  pass: number;
  fail: number;
}

export interface SampleCase {
  id: string;
  headline: string;
  place: string;
  label: Label | null;
  suggestion: Label | null;
  /** The evidence for the label or the suggestion. */
  note?: string;
  state: State;
}

export interface ImportResult extends Omit<FoundCases, "candidates"> {
  set: string;
  added: number;
  /** Of those, the ones that had been removed, and are back with their labels. */
  restored: number;
  unchanged: number;
  /** Cases in which a secret was masked. */
  masked: number;
  /** Labels that count; suggestions are not among them. */
  labelled: number;
  suggested: number;
  bySource: LabelCount[];
  /** The first new cases, in a dry run. */
  sample?: SampleCase[];
}

function countBySource(labels: readonly NewLabel[]): LabelCount[] {
  const counts = LABEL_SOURCES.flatMap((source) =>
    [false, true].map((suggested) => {
      const own = labels.filter((each) => each.source === source && Boolean(each.suggested) === suggested);
      const count = (label: Label) => own.filter((each) => each.label === label).length;
      return { source, suggested, pass: count("pass"), fail: count("fail") };
    }),
  );
  return counts.filter(({ pass, fail }) => pass + fail > 0);
}

/** Throws before anything is written, unless the cases may be of the subject that the set's rubric judges. */
async function subjectWarnings(
  repo: string,
  set: string,
  source: Source,
  { selection }: Wanted,
  candidates: readonly Candidate[],
  isDryRun = false,
): Promise<string[]> {
  const using = rubricOfSet(repo, set, source.rubric);
  // Gates judge no case, and are tried on PRs whatever the rubric's subject.
  if (!using || using.rubric.variants.length === 0) return [];
  const { subject, select } = using.rubric;
  // A file in a transcript may be a fragment that holds one test.
  const isDeclared = selection.subject !== subject && source.kind !== "sessions";
  const cases = candidates.map((each) => each.case);
  const misfit = isDeclared ? "sure" : await misfitOf(selectionOfDraft(using.rubric), cases);
  if (!misfit) return [];
  const which = typeof select === "string" ? ` (${select})` : "";
  const problem = `The rubric "${using.name}" judges ${subject}s${which}, and this import holds cases of another subject.`;
  if (misfit === "doubtful") return [`${problem} Keep those in a set of their own.`];
  const how = source.kind === "file" ? "" : ` with "rubric import ${source.kind} --rubric ${using.name}"`;
  const fix = `Import ${subject}s${how}, or name another set.`;
  if (isDryRun) return [`${problem} It would be refused. ${fix}`];
  throw new RubricError("input", `${problem} Nothing was added to "${set}". ${fix}`);
}

/** Each importer is loaded only when it is asked for: together they take longer to load than most imports take. */
async function findCases(
  repo: string,
  set: string,
  source: Source,
  wanted: Wanted,
  options: ImportOptions,
): Promise<FoundCases> {
  switch (source.kind) {
    case "specs":
      return (await import("./specs/spec-cases")).findSpecCases(repo, source, wanted, options);
    case "prs":
      return (await import("./prs/pr-cases")).findPrCases(repo, source, wanted, options);
    case "sessions":
      return (await import("./sessions/session-cases")).findSessionCases(repo, source, wanted, options);
    case "file":
      return (await import("./files/file-cases")).findFileCases(repo, set, source, wanted);
  }
}

export async function importCases(
  repo: string,
  set: string,
  source: Source,
  options: ImportOptions & { dryRun?: boolean } = {},
): Promise<ImportResult> {
  // A bad name or a broken set is reported before the long part.
  readCases(repo, set);
  const wanted = wantedIn(repo, set, source);
  const { candidates: found, ...findings } = await findCases(repo, set, source, wanted, options);
  const mark = source.kind === "file" ? undefined : markOf(wanted.selection);
  const candidates = mark
    ? found.map((each) => ({ ...each, case: { ...each.case, origin: { ...each.case.origin, ...mark } } }))
    : found;
  findings.warnings.push(...(await subjectWarnings(repo, set, source, wanted, candidates, options.dryRun)));
  options.signal?.throwIfAborted();
  const addition = options.dryRun
    ? planAddition(repo, set, candidates)
    : addCases(repo, set, candidates, newAction("import"));
  const { restored, unchanged, masked } = addition;
  const cases = [...addition.cases, ...restored];
  // A withdrawal counts, and a mere mark does not.
  const labels = addition.labels.filter(({ label, suggested }) => label !== null || !suggested);
  const suggested = labels.filter((label) => label.suggested).length;
  findings.warnings.push(...maskedCountWarnings(masked));
  const result = {
    set,
    added: cases.length,
    restored: restored.length,
    unchanged,
    masked,
    labelled: labels.length - suggested,
    suggested,
    bySource: countBySource(labels),
    ...findings,
  };
  if (!options.dryRun) return result;

  const sample = cases.slice(0, SAMPLE_SIZE).map((each) => {
    const own = LABEL_SOURCES.flatMap((from) =>
      labels.filter((label) => label.case === each.id && label.source === from),
    );
    const label = own.find((event) => !event.suggested);
    const suggestion = own.find((event) => event.suggested);
    return {
      id: each.id,
      headline: headlineOf(each.state),
      place: placeOf(each),
      label: label?.label ?? null,
      suggestion: suggestion?.label ?? null,
      note: (label ?? suggestion)?.note ?? each.note,
      state: fitState(each.state, SAMPLE_CHARS).state,
    };
  });
  return { ...result, sample };
}
