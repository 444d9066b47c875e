import { existsSync } from "node:fs";
import * as z from "zod";
import type { AuditLine, AuditSubject } from "@/lib/audits/audit-line";
import { type Audit, auditFile, finishedRaters, readAudits } from "@/lib/audits/read-audits";
import { RubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { writeJsonl } from "@/lib/base/files/jsonl";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { isScored } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { cutPer } from "@/lib/subjects/kinds";
import { scoredOnce } from "../drift/live-scores";
import { refuseNotLive } from "../rubrics-named";
import { type LoggedVerdict, verdictRowOf } from "../verdicts/logged-verdict";
import { readLog } from "../verdicts/read-log";
import { DEFAULT_DRAW } from "./default-draw";

export const drawSchema = z.object({
  size: z.int().min(1).max(1000).default(DEFAULT_DRAW.size),
  rejections: z.int().min(0).max(1000).default(DEFAULT_DRAW.rejections),
  seed: z.int().min(0).optional(),
});

export interface Draw {
  audit: string;
  file: string;
  version: number;
  seed: number;
  subjects: number;
  population: number;
  /** False when the same sample had been drawn, and nobody has finished it. */
  isNew: boolean;
  /** Subjects in which a secret was masked. */
  masked: number;
}

function unusedSeed(audits: readonly Audit[]): number {
  let seed = audits.length + 1;
  while (audits.some(({ drawn }) => drawn.seed === seed)) seed++;
  return seed;
}

/** Copies a seeded sample out of the log into a file for git. The same seed and log give the same audit. */
export function drawAudit(repo: string, rubric: string, order: z.infer<typeof drawSchema>): Draw {
  const live = readLiveVersion(repo, rubric)?.version ?? refuseNotLive(repo, rubric);
  const { version } = live;
  if (!isScored(live)) {
    throw new RubricError(
      "input",
      `${rubric} v${version} has only gates, which code decides, so there is nothing to audit. See what they stopped with "rubric verdicts ${rubric}".`,
    );
  }
  const { verdicts } = readLog(repo, rubric);
  // A change that failed a gate has not passed, whatever it scored.
  const stopped = new Set(
    verdicts.filter(({ gate }) => gate && gate.status !== "pass").map(({ check }) => check),
  );
  const isWholeChange = cutPer(live.subject) === "change";
  const scored = scoredOnce(verdicts, version).filter(
    ({ state, check }) => state && !(isWholeChange && stopped.has(check)),
  );
  const passed = scored.filter(({ verdict }) => verdict === "pass");
  if (passed.length === 0) {
    throw new RubricError(
      "input",
      `The check log holds nothing that ${rubric} v${version} passed. Let the hook run, or add the Action's logs with "rubric add-log".`,
    );
  }

  const audits = readAudits(repo, rubric);
  const seed = order.seed ?? unusedSeed(audits);
  function sample(from: LoggedVerdict[], size: number): AuditSubject[] {
    return from
      .map((each) => ({ each, rank: hashOf(["rank", seed, each.subject]) }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .slice(0, size)
      .map(({ each }) => ({
        kind: "subject",
        // Raters go by id. It is not the rank, or the commoner verdict would come first.
        id: hashOf(["id", seed, each.subject], 10),
        place: verdictRowOf(each).place,
        line: each.line,
        state: each.state ?? {},
        passed: each.verdict === "pass",
        mode: each.mode,
        verdict: each.id,
      }));
  }
  const rejected = scored.filter(({ verdict }) => verdict !== "pass");
  const subjects = [...sample(passed, order.size), ...sample(rejected, order.rejections)].sort((a, b) =>
    a.id < b.id ? -1 : 1,
  );

  const audit = hashOf([version, subjects.map(({ id }) => id)], 8);
  const same = audits.find(({ id }) => id === audit);
  const finishedBy = same ? finishedRaters(same).map(({ name }) => name) : [];
  if (finishedBy.length > 0) {
    throw new RubricError(
      "conflict",
      `Seed ${seed} gives audit ${audit} again, which ${finishedBy.join(" and ")} finished. Leave the seed out to draw a new sample.`,
    );
  }
  const file = auditFile(repo, rubric, audit);
  const drawn: AuditLine = {
    kind: "drawn",
    at: new Date().toISOString(),
    version,
    seed,
    population: passed.length,
  };
  const safe = maskSecretsIn(subjects);
  withWriteLock(repo, () => {
    if (!existsSync(file.path)) writeJsonl(file, [drawn, ...safe]);
  });
  return {
    audit,
    file: file.name,
    version,
    seed,
    subjects: subjects.length,
    isNew: !same,
    population: passed.length,
    masked: safe.filter((each, index) => each !== subjects[index]).length,
  };
}
