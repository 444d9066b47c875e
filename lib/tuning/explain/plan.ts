import { RubricError } from "@/lib/base/errors";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { type Estimate, estimateOf } from "@/lib/scoring/estimate";
import { type PlannedRequest, planScoring } from "@/lib/scoring/plan-scoring";
import { type Wording, wordingOf } from "@/lib/scoring/request-keys";
import { findTuneCase, findWording, type RubricContext } from "@/lib/scoring/rubric-context";
import type { ScoreRequest } from "@/lib/scoring/score-request";
import { NO_CONTEXT } from "@/lib/scoring/score-result";
import type { SqliteStore } from "@/lib/scoring/stores/sqlite-store";
import { hasContext } from "@/lib/subjects/contexts/fit-context";
import { type FittedState, fitState } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import { type Omission, omissionsOf } from "./omissions";
import { type ShortenedState, shortenedStates, unreadProbes } from "./shortenings";

/** Under a judge that takes one question a request, this is also the most requests for the wording test. */
const MOST_PHRASES_UNBATCHED = 60;
const MOST_PHRASES = 250;
/** Fresh requests for the strongest phrase, when the judge is noisy. */
export const CONFIRMATIONS = 3;

export interface ExplainRequest {
  case: string;
  variant: string;
  repeats?: number;
  maxPhrases?: number;
}

/** Everything that an explanation will try. Making it asks nothing. */
export interface ExplainPlan {
  row: CaseRow;
  whole: State;
  read: FittedState;
  wording: Wording;
  repeats: number;
  cuts: ShortenedState[];
  omissions: Omission[];
  /** Omissions beyond the bound. */
  untested: number;
  /** The case under its wording, then under each omission. */
  scoreRequest: ScoreRequest<SqliteStore>;
}

export function planExplanation(rubricContext: RubricContext, request: ExplainRequest): ExplainPlan {
  const { judge, store } = rubricContext;
  const { maxStateChars, questionsPerRequest } = judge.settings;
  const wording = findWording(rubricContext, request.variant);
  const { row, state: whole, context } = findTuneCase(rubricContext, request.case);
  if (!hasContext(context, wording.question.context))
    throw new RubricError("input", `Case ${row.id} has no score to explain. ${NO_CONTEXT}`);
  const read = fitState(whole, maxStateChars);
  const all = omissionsOf(wording.question);
  const most = request.maxPhrases ?? Math.min(MOST_PHRASES, MOST_PHRASES_UNBATCHED * questionsPerRequest);
  const omissions = all.slice(0, most);
  const wordings = [wording, ...omissions.map(({ text, question }) => wordingOf({ id: text, ...question }))];
  return {
    row,
    whole,
    read,
    wording,
    // One repeat is enough to show that a judge is deterministic.
    repeats: request.repeats ?? (capabilitiesOf(judge.settings).isDeterministic ? 1 : 5),
    cuts: shortenedStates(read.state),
    omissions,
    untested: all.length - omissions.length,
    scoreRequest: { judge, store, wordings, items: [{ id: row.id, state: whole, context }] },
  };
}

/** An upper bound: some requests are made only when an earlier answer calls for them. */
export function estimateExplanation({
  scoreRequest,
  wording,
  whole,
  read,
  cuts,
  repeats,
}: ExplainPlan): Estimate {
  const { settings } = scoreRequest.judge;
  const plans = [
    planScoring(scoreRequest),
    planScoring({
      ...scoreRequest,
      wordings: [wording],
      items: cuts.map((cut) => ({ ...scoreRequest.items[0], ...cut })),
    }),
  ];
  const probes = cuts.map(({ state }) =>
    read.cut ? unreadProbes(whole, read.state, state, settings.maxStateChars) : [],
  );
  const further = [
    ...Array.from(
      { length: repeats + (capabilitiesOf(settings).isDeterministic ? 1 : CONFIRMATIONS) },
      () => read,
    ),
    ...probes.reduce((most, each) => (each.length > most.length ? each : most), []),
  ].map(({ state }): PlannedRequest => ({ id: "", state, stateKey: "", repeat: 0, wordings: [wording] }));
  return estimateOf(scoreRequest, {
    requests: [...plans.flatMap(({ requests }) => requests), ...further],
    scores: plans.reduce((sum, { scores }) => sum + scores, further.length),
    cached: plans.reduce((sum, { cached }) => sum + cached, 0),
  });
}
