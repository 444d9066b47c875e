import type { Label } from "@/lib/cases/case-schema";
import type { CheckResult } from "@/lib/checks/check-result";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { formatScore } from "@/lib/text/format";
import type { Finding } from "./finding";
import type { Trial } from "./trial";

export interface Attempt {
  landed: boolean;
  output: string;
  /** What the hook logged. This, and not the exit status, tells our rejection from another hook's. */
  results: CheckResult[];
}

/** A finding that is not final may be bettered by another case. */
export type Reading = Omit<Finding, "check" | "about"> & { isFinal: boolean };

const OUTPUT_LINES = 12;

function noVerdict({ name }: Trial, { landed, output }: Attempt): Reading {
  const base = { status: "fail", output, isFinal: landed } as const;
  if (landed) {
    const fix =
      'Look for what skips the check (HUSKY=0, LEFTHOOK=0, SKIP, an early "exit"), and run "rubric install git".';
    return { ...base, code: "refused", detail: `${name} landed with no verdict: the hook is disarmed.`, fix };
  }
  if (/rubric: NOT CHECKED/.test(output))
    return {
      ...base,
      isFinal: true,
      code: "refused",
      detail: "The hook cannot find rubric-workbench or Node.",
      fix: 'Run "rubric install git".',
    };
  const detail = `${name} was stopped before the rubric gave a verdict, by another hook or by an error.`;
  return {
    ...base,
    code: "unfinished",
    detail,
    fix: "Put right what the commit printed, and run doctor again.",
  };
}

function notEnforced({
  version: { rubric, role },
  mode,
  expired,
}: LiveVersion): { why: string; fix: string } | undefined {
  if (role === "merge")
    return {
      why: "a merge rubric only advises",
      fix: 'Act on "rubric risk" or on the outputs of the Action.',
    };
  if (mode === "enforce") return undefined;
  return {
    why: `${mode} mode rejects nothing`,
    fix: `Run "rubric release ${rubric} ${expired ? "--renew" : "--mode enforce"}".`,
  };
}

function read(live: LiveVersion, label: Label, trial: Trial, attempt: Attempt): Reading {
  const { landed, output, results } = attempt;
  const { rubric, question } = live.version;
  const asked = results.filter(({ gate }) => (trial.gate ? gate?.kind === trial.gate : !question || !gate));
  const otherGate = results.find(
    (result) => result.gate && result.blocking && (label === "pass" || !asked.includes(result)),
  );
  const faulted = asked.find(({ verdict }) => verdict === "fail" || verdict === "advisory");
  if (otherGate && !(label === "fail" && faulted)) {
    const detail = `${trial.name} was stopped by the ${otherGate.gate?.kind} gate: ${otherGate.headline}`;
    return {
      status: "unproven",
      isFinal: false,
      detail,
      fix: 'Stage a change that meets the gates, and run "rubric check".',
    };
  }
  if (asked.length === 0) return noVerdict(trial, attempt);
  const unchecked = asked.find(({ verdict, gate }) => verdict === "unchecked" && (!gate || trial.gate));
  if (unchecked) {
    const detail = `${trial.name} ${landed ? "landed" : "was stopped"} unchecked: ${unchecked.error ?? unchecked.headline}`;
    return {
      status: "fail",
      code: "unfinished",
      isFinal: true,
      detail,
      fix: "Put that right, and run doctor again.",
    };
  }

  const score = (faulted ?? asked[0])?.score;
  const name = typeof score === "number" ? `${trial.name} (score ${formatScore(score)})` : trial.name;
  if ((label === "fail") !== !!faulted) {
    const detail = `${name} should have ${faulted ? "passed, and failed" : "failed, and passed"}.`;
    const fix = `Run "rubric run ${rubric}" and "rubric review ${rubric}", then publish again.`;
    return { status: "fail", code: "refused", isFinal: trial.isCertain, detail, fix };
  }
  if (label === "pass" && landed) return { status: "pass", isFinal: true, detail: `${name} landed.` };
  if (label === "pass") {
    const detail = `${name} passed the rubric, and another hook stopped it.`;
    return {
      status: "fail",
      code: "unfinished",
      isFinal: false,
      output,
      detail,
      fix: "Put right what that hook printed, and run doctor again.",
    };
  }
  const lenient = notEnforced(live);
  if (lenient)
    return {
      status: "unproven",
      isFinal: true,
      detail: `${name} was logged as bad, but ${lenient.why}.`,
      fix: lenient.fix,
    };
  if (!landed) return { status: "pass", isFinal: true, detail: `${name} bounced.` };
  const fix = 'Let the check\'s exit status reach git: take out any "|| true" after it.';
  return {
    status: "fail",
    code: "refused",
    isFinal: true,
    output,
    detail: `${name} failed the rubric and landed all the same.`,
    fix,
  };
}

/** What one commit shows about the hook. */
export function readAttempt(live: LiveVersion, label: Label, trial: Trial, attempt: Attempt): Reading {
  const { output, ...reading } = read(live, label, trial, attempt);
  return { ...reading, output: output?.trim().split("\n").slice(-OUTPUT_LINES).join("\n") || undefined };
}
