import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { isScored, type Mode, type Version } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { type CheckResult, type GateRow, gateRowsOf } from "./check-result";

export interface RubricRisk {
  rubric: string;
  version: number;
  mode: Mode;
  /** Its lowest score, turned so that higher is safer. Null if any is missing. */
  safe: number | null;
  /** The least `safe` that passes. */
  needs: number | null;
  reasons: string[];
}

export interface Risk {
  /** The lowest of the rubrics'. It is no sum, and no gate moves it. */
  safe: number | null;
  eligible: boolean;
  /** Why it needs review, gates first. Empty when it is eligible. */
  reasons: string[];
  gates: GateRow[];
  /** The merge rubrics that apply. */
  rubrics: RubricRisk[];
}

function asSafe(score: number, { passWhen }: Version): number {
  // Rounded, since 1 - 0.473 is not 0.527 in floating point.
  return passWhen ? score : Number((1 - score).toFixed(12));
}

function lowest(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 && known.length === values.length ? Math.min(...known) : null;
}

function rubricRisk({ version, release, expired, mode }: LiveVersion, results: CheckResult[]): RubricRisk {
  const { rubric } = version;
  const scored = results.filter(({ gate }) => !gate);
  const safe = lowest(scored.map(({ score }) => (score === null ? null : asSafe(score, version))));
  const needs = isScored(version) ? asSafe(version.threshold, version) : null;
  const reasons: string[] = [];
  if (expired)
    reasons.push(
      `The release of ${rubric} expired on ${release.expires}. Renew it with "rubric release ${rubric} --renew".`,
    );
  if (needs !== null && safe === null) {
    reasons.push(`${rubric} gave no score. ${scored.find(({ error }) => error)?.error ?? ""}`.trim());
  } else if (needs !== null && scored.some(({ verdict }) => verdict !== "pass")) {
    reasons.push(`${rubric} gives safe ${formatScore(safe)}, and needs ${formatThreshold(needs)}.`);
  }
  return { rubric, version: version.version, mode, safe, needs, reasons };
}

/**
 * Whether a change may be merged unread, from a check's results. Every merge rubric that applies must agree.
 * A caller that checked only the merge rubrics names the others that were `waived`.
 */
export function riskOf(
  lives: readonly LiveVersion[],
  results: readonly CheckResult[],
  waived = results.flatMap((result) => (result.waived ? result.rubric : [])),
): Risk {
  const merging = lives.filter(({ version }) => version.role === "merge");
  const applying = merging
    .map((live) => ({ live, own: results.filter(({ rubric }) => rubric === live.version.rubric) }))
    .filter(({ own }) => own.length > 0);
  const gates = gateRowsOf(applying.flatMap(({ own }) => own));
  const rubrics = applying.map(({ live, own }) => rubricRisk(live, own));
  const judged = rubrics.filter(({ needs }) => needs !== null);

  const reasons = [
    ...gates
      .filter(({ status }) => status !== "pass")
      .map(
        ({ kind, status, detail }) =>
          `Gate ${kind} ${status === "fail" ? "failed" : "is unknown"}: ${detail}`,
      ),
    ...rubrics.flatMap((each) => each.reasons),
    ...new Set(waived.map((rubric) => `A rejection by ${rubric} was waived, which a person must review.`)),
  ];
  if (merging.length === 0)
    reasons.push('No rubric with "role: merge" is live. Publish one, such as the template safe-to-merge.');
  else if (applying.length === 0) reasons.push("No live merge rubric applies to this change.");
  else if (judged.length === 0) reasons.push("There is no score, and gates alone make no change eligible.");
  return {
    safe: lowest(judged.map(({ safe }) => safe)),
    eligible: reasons.length === 0,
    reasons,
    gates,
    rubrics,
  };
}
