import { RubricError } from "@/lib/base/errors";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { maskSecrets, maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { newAction } from "@/lib/cases/action";
import { addLabels } from "@/lib/cases/add-labels";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { readDisputeEvents } from "@/lib/rubrics/dispute-event";
import { readDraft } from "@/lib/rubrics/drafts";
import { recordEvents } from "@/lib/rubrics/events";
import { isScored } from "@/lib/rubrics/version-schema";
import { listVersionNumbers, readVersion } from "@/lib/rubrics/versions";
import { headlineOf } from "@/lib/subjects/state";
import { type Kept, stateOfVerdict, storeSubject } from "../verdicts/keep-verdict";
import { isRejection, type LoggedVerdict, verdictRowOf } from "../verdicts/logged-verdict";
import { proposeLine } from "./propose-line";

/**
 * Says that a verdict was wrong. An agent may do this, so the case's label and pin are only on offer
 * until a person confirms them, and no check changes until a version is published.
 */
export function recordDispute(
  repo: string,
  verdict: LoggedVerdict,
  reason: string,
  { waived }: { waived?: true } = {},
): Kept {
  if (verdict.gate) {
    throw new RubricError(
      "input",
      `A gate cannot be disputed, since code decides it. This was the ${verdict.gate.kind} gate of ${verdict.rubric}: ${verdict.headline} Edit the gate and publish again, or name another verdict from "rubric verdicts".`,
    );
  }
  const why = maskSecrets(reason.trim());
  if (why === "")
    throw new RubricError("input", "A dispute needs the why. Say what makes this verdict wrong, with --why.");
  const judged = stateOfVerdict(verdict);
  const state = maskSecretsIn(judged);
  const { rubric, run, score, subject } = verdict;
  if (!listVersionNumbers(repo, rubric).includes(verdict.version)) {
    throw new RubricError(
      "not-found",
      `Verdict ${verdict.id} is of ${rubric} v${verdict.version}, which is not on this branch. Pull or switch to a branch that has it.`,
    );
  }
  const version = readVersion(repo, rubric, verdict.version);
  if (verdict.verdict === "unchecked" || !isScored(version)) {
    throw new RubricError(
      "input",
      `Verdict ${verdict.id} has no score, so there is nothing to dispute. Check again.`,
    );
  }
  const label = isRejection(verdict) ? "pass" : "fail";
  const proposal = proposeLine(
    version,
    state,
    label,
    why,
    readLabelledCases(repo, readDraft(repo, rubric).sets),
  );
  const place = maskSecrets(verdictRowOf(verdict).place);
  // The logged headline may end in the middle of a secret.
  const headline = state === judged ? verdict.headline : headlineOf(state);
  return withWriteLock(repo, () => {
    // Refuses a broken or newer events file before anything is written.
    readDisputeEvents(repo, rubric);
    const action = newAction("dispute");
    const kept = storeSubject(repo, verdict, action);
    addLabels(
      repo,
      kept.set,
      [{ case: kept.case, label, source: "person", suggested: true, pinned: true, note: why }],
      action,
    );
    recordEvents(repo, rubric, [
      {
        kind: "dispute",
        ...kept,
        subject,
        label,
        why,
        version: version.version,
        run,
        score,
        place,
        headline,
        proposal,
        waived,
      },
    ]);
    return kept;
  });
}
