import { withWriteLock } from "@/db/write-lock";
import { RubricError } from "@/lib/errors";
import { CURRENT_FORMAT } from "@/lib/files/schema-parts";
import { writeAtomically } from "@/lib/files/write";
import { gitUser } from "@/lib/git/repository";
import { listWorkingFiles } from "@/lib/git/trees";
import { type Bench, wordingsOf } from "@/lib/runs/bench";
import { readScoreTable } from "@/lib/runs/score-table";
import { calibrate, workingThreshold } from "@/lib/tuning/calibrate";
import { readTuning } from "@/lib/tuning/read-tuning";
import { LIVE } from "@/lib/tuning/sides";
import { pathMatcher } from "./applies";
import { findVariant } from "./drafts";
import { countHoldoutOpenings, recordEvents } from "./events";
import { evidenceWarnings, objections, splitEvidence } from "./evidence";
import { questionOf } from "./question";
import { changeRelease } from "./release";
import type { Mode, Version } from "./version-schema";
import { listVersionNumbers, readLiveVersion, versionFile, versionHash } from "./versions";

export interface PublishInput {
  variant: string;
  threshold?: number;
  mode?: Mode;
  /** Why; it also overrides objections. */
  reason?: string;
}

export interface Publication {
  /** Null when it was refused, as is `file`. */
  version: number | null;
  file: string | null;
  mode: Mode | null;
  threshold: number;
  objections: string[];
  evidence: Version["evidence"];
}

async function globWarnings({ repo, draft }: Bench): Promise<string[]> {
  const files = await listWorkingFiles(repo);
  const { include } = draft.rubric.applies;
  const idle = include.filter((glob) => !files.some(pathMatcher({ include: [glob] })));
  if (idle.length > 0) return idle.map((glob) => `The glob "${glob}" matches no file in this repository.`);
  return files.some(pathMatcher(draft.rubric.applies))
    ? []
    : ["The globs leave no file for this rubric to check."];
}

/** Opens the holdout, writes the next version with its evidence, and releases it. */
export async function publish(bench: Bench, input: PublishInput): Promise<Publication> {
  const { repo, draft, judge } = bench;
  const { name, rubric } = draft;
  if (rubric.gates.length > 0) {
    throw new RubricError(
      "input",
      `Rubric "${name}" has gates, which this release cannot enforce. Remove them to publish.`,
    );
  }
  const variant = findVariant(draft, input.variant);
  const table = readScoreTable(bench);
  const { model } = table;
  if (
    model === null ||
    !table.rows.some((row) => row.label !== null && Object.hasOwn(row.scores, variant.id))
  ) {
    throw new RubricError(
      "input",
      `Variant "${variant.id}" has scored no labelled case, so there is no evidence. Label some, then run "rubric run ${name}".`,
    );
  }

  const tuning = readTuning(bench, table);
  const { threshold, from } = workingThreshold(variant, tuning, input.threshold);
  const rule = { passWhen: rubric.passWhen, threshold };
  const { variants, ranking } = calibrate(rubric.variants, tuning);
  const rank = (id: string) => ranking.order.indexOf(id);
  const tune = splitEvidence(tuning.rows, variant.id, rule);
  const holdout = splitEvidence(
    table.rows.filter((row) => row.split === "holdout"),
    variant.id,
    rule,
  );
  const live = readLiveVersion(repo, name)?.version;
  // Another model's scores mean nothing at the live threshold.
  const compared =
    live?.judge.model === model ? readScoreTable(bench, wordingsOf(bench, [variant.id, LIVE])) : table;
  const against = objections(compared.rows, variant.id, rule, live);
  const reason = input.reason?.trim() || undefined;
  const warnings = [
    ...(await globWarnings(bench)),
    ...(from === "default"
      ? ["The threshold is 0.5 by default: the tune split lacks a good or a bad case."]
      : []),
    ...evidenceWarnings(tune, holdout, rubric.target),
    ...(reason ? against : []),
  ];

  return withWriteLock(repo, () => {
    recordEvents(repo, name, [{ kind: "holdout-opened", through: "publish" }]);
    const evidence: Version["evidence"] = {
      publishedAt: new Date().toISOString(),
      publishedBy: gitUser(repo),
      reason,
      sets: draft.sets,
      target: rubric.target,
      holdoutOpenings: countHoldoutOpenings(repo, name),
      warnings,
      rivals: variants
        .filter(({ id }) => id !== variant.id && rank(id) >= 0)
        .map(({ id, auc, falseRejections, misses }) => {
          const beaten = rank(variant.id) >= 0 && rank(variant.id) < rank(id);
          return { id, question: questionOf(findVariant(draft, id)), auc, falseRejections, misses, beaten };
        }),
      tune,
      holdout,
    };
    const outcome = { threshold, objections: against, evidence };
    if (against.length > 0 && !reason) return { version: null, file: null, mode: null, ...outcome };

    const number = (listVersionNumbers(repo, name).at(-1) ?? 0) + 1;
    const version = {
      format: CURRENT_FORMAT,
      rubric: name,
      version: number,
      title: rubric.title ?? name,
      role: rubric.role,
      subject: rubric.subject,
      applies: rubric.applies,
      state: { maxChars: judge.settings.maxStateChars },
      variant: variant.id,
      question: questionOf(variant),
      ...rule,
      repair: rubric.repair,
      gates: rubric.gates,
      judge: { name: judge.settings.name, kind: judge.settings.kind, model },
      evidence,
    };
    const file = versionFile(repo, name, number);
    writeAtomically(file.path, `${JSON.stringify({ ...version, hash: versionHash(version) }, null, 2)}\n`);
    const { mode } = changeRelease(repo, name, { version: number, mode: input.mode });
    return { version: number, file: file.name, mode, ...outcome };
  });
}
