import { formatScore } from "@/lib/base/text/format";
import { isRejection, type LoggedVerdict } from "@/lib/monitor/verdicts/logged-verdict";
import type { LiveVersion } from "@/lib/rubrics/versions";
import type { Attempt } from "./attempt";
import type { Finding } from "./finding";
import type { Claim, KnownCommit } from "./known-commit";

export interface Reading extends Omit<Finding, "check" | "about" | "claim"> {
  /** `retry`: another commit may do better. `stop`: no further commit is to be tried. */
  next?: "retry" | "stop";
}

const AGAIN = "and run doctor again.";

export function readHang({ name }: KnownCommit, { output, results }: Attempt, seconds: number): Reading {
  const when =
    results.length > 0 ? "after the rubric had given a verdict" : "before the rubric gave a verdict";
  return {
    status: "fail",
    code: "unfinished",
    next: "stop",
    output,
    detail: `${name} was still in its hooks after ${seconds} s, ${when}. They were ended, with all that they had started.`,
    fix: 'Find the hook that waits with "GIT_TRACE=1 git commit". If it is only slow, run "rubric doctor --timeout SECONDS".',
  };
}

function noVerdict({ name }: KnownCommit, { landed, output }: Attempt): Reading {
  const refused = { status: "fail", code: "refused", output } as const;
  if (landed) {
    const fix =
      'Look for what skips the check (HUSKY=0, LEFTHOOK=0, SKIP, an early "exit"), and run "rubric install git".';
    return { ...refused, detail: `${name} landed with no verdict: the hook is disarmed.`, fix };
  }
  if (output?.includes("rubric: NOT CHECKED")) {
    const detail = "The hook cannot find rubric-workbench or Node.";
    return { ...refused, detail, fix: 'Run "rubric install git".' };
  }
  const detail = `${name} was stopped before the rubric gave a verdict, by another hook or by an error.`;
  const fix = `Put right what the commit printed, ${AGAIN}`;
  return { status: "fail", code: "unfinished", next: "retry", output, detail, fix };
}

function stoppedByGate({ name }: KnownCommit, { gate, headline }: LoggedVerdict): Reading {
  return {
    status: "unproven",
    next: "retry",
    output: gate?.output,
    detail: `${name} did not get past the ${gate?.kind} gate: ${headline}`,
    fix: 'Stage a change that meets the gates, and run "rubric check".',
  };
}

function unchecked(
  { name }: KnownCommit,
  { landed }: Attempt,
  { gate, error, headline }: LoggedVerdict,
): Reading {
  const clone = gate ? " Of what git ignores, the scratch clone has only the usual dependency folders." : "";
  return {
    status: "fail",
    code: "unfinished",
    detail: `${name} ${landed ? "landed" : "was stopped"} unchecked: ${error ?? headline}`,
    fix: `Put that right, ${AGAIN}${clone}`,
  };
}

function misjudged(rubric: string, { from, label }: Claim, { name, isCertain }: KnownCommit): Reading {
  if (from !== "question" && !isCertain) {
    const detail = `${name} passed the gate, and no surer bad case can be made up.`;
    return { status: "unproven", next: "retry", detail, fix: 'Stage one, and run "rubric check".' };
  }
  return {
    status: "fail",
    code: "refused",
    next: isCertain ? undefined : "retry",
    detail: `${name} should have ${label === "pass" ? "passed, and failed" : "failed, and passed"}.`,
    fix:
      from === "question"
        ? `Run "rubric run ${rubric}" and "rubric review ${rubric}", then publish again.`
        : `Try the gate with "rubric gates ${rubric} --staged", correct it, and publish again.`,
  };
}

function passedGoodCase({ name, among }: KnownCommit, { landed, output, results }: Attempt): Reading {
  if (landed) return { status: "pass", detail: `${name} landed.` };
  if (among && results.some(({ blocking }) => blocking)) {
    const detail = `${name} passed, and another subject in its code did not.`;
    const fix = "Label a good case that holds no other subject, and publish again.";
    return { status: "unproven", next: "retry", output, detail, fix };
  }
  // A case that was made for the gates says nothing of the question, which may well reject it.
  if (results.some(({ blocking }) => blocking))
    return { status: "pass", detail: `${name} passed the gates.` };
  const detail = `${name} passed the rubric, and another hook stopped it.`;
  const fix = `Put right what that hook printed, ${AGAIN}`;
  return { status: "fail", code: "unfinished", next: "retry", output, detail, fix };
}

function caughtBadCase(
  live: LiveVersion,
  { name }: KnownCommit,
  tried: Attempt,
  caught: LoggedVerdict,
): Reading {
  const { version, mode, expired } = live;
  const release = (flags: string) => `Run "rubric release ${version.rubric} ${flags}".`;
  const onlyLogged = (why: string, fix: string): Reading => ({
    status: "unproven",
    detail: `${name} was logged as bad, but ${why}.`,
    fix,
  });
  if (version.role === "merge")
    return onlyLogged("a merge rubric only advises", 'Act on "rubric risk" or on the outputs of the Action.');
  if (mode !== "enforce")
    return onlyLogged(`${mode} mode rejects nothing`, release(expired ? "--renew" : "--mode enforce"));

  const refused = { status: "fail", code: "refused", output: tried.output } as const;
  if (caught.challenge?.downgraded) {
    const detail = `${name} failed the question, and the challenge wrongly refuted that.`;
    return { ...refused, next: "retry", detail, fix: release("--challenge confirm") };
  }
  if (!tried.landed) return { status: "pass", detail: `${name} bounced.` };
  const fix = 'Let the check\'s exit status reach git: take out any "|| true" after it.';
  return { ...refused, detail: `${name} failed the rubric and landed all the same.`, fix };
}

function answers({ from }: Claim, { gate }: LoggedVerdict): boolean {
  return from === "question" ? !gate : !!gate && (from === "gates" || from === gate.index);
}

/** What one commit shows about a claim. */
export function readAttempt(live: LiveVersion, claim: Claim, known: KnownCommit, tried: Attempt): Reading {
  const asked = tried.results.filter(
    (result) => answers(claim, result) && (!known.among || known.among === result.case),
  );
  const caught = asked.find(isRejection);
  // A gate is in the way of a good case, and of a bad one that it kept from its own verdict.
  const inTheWay = tried.results.find(
    ({ gate, verdict, blocking }) => gate && verdict !== "pass" && (blocking || claim.from === "gates"),
  );
  if (inTheWay && (claim.label === "pass" || asked.length === 0)) return stoppedByGate(known, inTheWay);
  if (asked.length === 0) return noVerdict(known, tried);
  const unanswered = asked.find(({ verdict }) => verdict === "unchecked");
  if (unanswered) return unchecked(known, tried, unanswered);

  const score = (caught ?? asked[0])?.score;
  const scored =
    typeof score === "number" ? { ...known, name: `${known.name} (score ${formatScore(score)})` } : known;
  if ((claim.label === "fail") !== !!caught) return misjudged(live.version.rubric, claim, scored);
  return caught ? caughtBadCase(live, scored, tried, caught) : passedGoodCase(scored, tried);
}
