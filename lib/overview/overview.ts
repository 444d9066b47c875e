import { basename } from "node:path";
import { toRubricError } from "@/lib/base/errors";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { listSets } from "@/lib/cases/read-set";
import { type Balance, balanceOf } from "@/lib/cases/set-summary";
import { describeGate } from "@/lib/checks/gates/describe-gate";
import { listRubrics } from "@/lib/rubrics/drafts";
import type { Mode } from "@/lib/rubrics/version-schema";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { evidentKindOf, type SubjectKind } from "@/lib/subjects/kinds";
import type { Selector } from "@/lib/subjects/selectors";
import { listTemplates, type Template } from "@/lib/templates/templates";
import type { VariantFigures } from "@/lib/tuning/calibrate";
import { type NextStep, readStanding } from "./standing";

export interface RubricSummary {
  name: string;
  title: string;
  subject: SubjectKind;
  select?: Selector;
  when?: string;
  testNames?: string[];
  include: string[];
  exclude: string[];
  presumeGood?: boolean;
  passWhen: boolean;
  /** False for gates alone. */
  asks: boolean;
  /** What each gate asks for. */
  gates: string[];
  sets: string[];
  balance: Balance;
  model: string | null;
  isRecorded: boolean;
  leader: VariantFigures | null;
  /** The variant that the advice is about, and what gave its scores. */
  focus: (VariantFigures & { summary: string; scorer: string | null }) | null;
  live: { version: number; mode: Mode; expired: boolean } | null;
  next: NextStep;
}

/** A file with a fault in it. It is listed beside the others, which still work. */
export interface Broken {
  name: string;
  error: string;
}

export interface Overview {
  repository: string;
  rubrics: (RubricSummary | Broken)[];
  sets: ((Balance & { name: string; subject?: SubjectKind }) | Broken)[];
  templates: Template[];
}

async function summarise(repo: string, name: string): Promise<RubricSummary> {
  const rubricContext = await openRubricContext(repo, name);
  const { rubric, sets } = rubricContext.draft;
  const { table, calibration, advice, live, next } = readStanding(rubricContext);
  const { variants, ranking } = calibration;
  const { focus, summary } = advice;
  const leader = variants.find(({ id }) => id === ranking.order[0]) ?? null;
  const shown = variants.find(({ id }) => id === focus?.id);
  const scorer = rubricContext.computed.find(({ id }) => id === focus?.id)?.name;

  return {
    name,
    title: rubric.title ?? name,
    subject: rubric.subject,
    select: rubric.select,
    ...rubric.applies,
    presumeGood: rubric.presumeGood,
    passWhen: rubric.passWhen,
    asks: rubric.variants.length > 0,
    gates: rubric.gates.map(describeGate),
    sets,
    balance: balanceOf(table.rows),
    model: table.model,
    isRecorded: table.recorded > 0,
    leader,
    focus: shown ? { ...shown, summary, scorer: scorer ?? table.model } : null,
    live: live ? { version: live.version.version, mode: live.mode, expired: live.expired } : null,
    next,
  };
}

export function eachOrBroken<T>(
  names: string[],
  read: (name: string) => Promise<T>,
): Promise<(T | Broken)[]> {
  return Promise.all(
    names.map((name) =>
      read(name).catch((error: unknown) => ({ name, error: toRubricError(error).message })),
    ),
  );
}

export async function readOverview(repo: string): Promise<Overview> {
  const balance = async (name: string) => ({
    name,
    subject: evidentKindOf(readLabelledCases(repo, [name])[0]?.state ?? {}),
    ...balanceOf(readLabelledCases(repo, [name]).map(({ row }) => row)),
  });
  return {
    repository: basename(repo),
    rubrics: await eachOrBroken(listRubrics(repo), (name) => summarise(repo, name)),
    sets: await eachOrBroken(listSets(repo), balance),
    templates: listTemplates(),
  };
}
