import { RubricError } from "@/lib/base/errors";
import { formatMegabytes } from "@/lib/base/text/format";
import type { Question } from "@/lib/judges/question";
import { planScoring } from "@/lib/scoring/plan-scoring";
import { wordingOf } from "@/lib/scoring/request-keys";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { scoreOrThrow } from "@/lib/scoring/run";
import type { ScoreRequest } from "@/lib/scoring/score-request";
import { readTuneScores, type Scores, type TuneCase } from "../conventions/tune-cases";
import type { SearchLog } from "./search-log";

/** The search's only way to the judge. It keeps the count of requests, and knows no holdout case. */
export interface SearchScorer {
  /** The requests that scoring would take. */
  cost(questions: readonly Question[], cases: readonly TuneCase[]): number;
  left(): number;
  /** What the judge said when it last gave no score. */
  lastFailure(): string;
  score(questions: readonly Question[], cases: readonly TuneCase[], doing: string): Promise<Scores[]>;
}

export function openScorer(
  rubricContext: RubricContext,
  log: SearchLog,
  report: () => void,
  signal?: AbortSignal,
): SearchScorer {
  const { judge, store } = rubricContext;
  const tuneStates = new Map(
    rubricContext.cases.flatMap(({ row, state, context }) =>
      row.split === "tune" ? [[row.id, { state, context }]] : [],
    ),
  );
  const requestFor = (questions: readonly Question[], cases: readonly TuneCase[]): ScoreRequest => ({
    judge,
    store,
    wordings: questions.map((question, index) => wordingOf({ ...question, id: String(index) })),
    items: cases.flatMap(({ id }) => {
      const subject = tuneStates.get(id);
      return subject ? { id, ...subject } : [];
    }),
  });
  const cost: SearchScorer["cost"] = (questions, cases) =>
    planScoring(requestFor(questions, cases)).requests.length;
  let lastFailure = "";

  return {
    cost,
    lastFailure: () => lastFailure,
    left: () => log.budget - log.requests,
    async score(questions, cases, doing) {
      const scoreRequest = requestFor(questions, cases);
      const [spent, planned] = [log.requests, cost(questions, cases)];
      const { requests, failures } = await scoreOrThrow(scoreRequest, {
        signal,
        onProgress({ total, scored, errors, download }) {
          log.doing = download ? `Downloading the model: ${formatMegabytes(download.received)}` : doing;
          log.requests = spent + Math.round((planned * (scored + errors)) / (total || 1));
          report();
        },
      });
      log.requests = spent + requests;
      lastFailure = failures[0]?.message ?? lastFailure;
      const { model, scores } = readTuneScores(rubricContext, [...scoreRequest.wordings]);
      if (log.model !== null && model !== log.model) {
        throw new RubricError(
          "unfinished",
          `The judge's model changed from ${log.model} to ${model}. Start again.`,
        );
      }
      log.model = model;
      return scores;
    },
  };
}
