import { RubricError, toRubricError } from "@/lib/base/errors";
import { dispatch } from "@/lib/judges/dispatch";
import type { Download } from "@/lib/judges/judge";
import { judgeKey } from "@/lib/judges/judge-settings";
import type { Question } from "@/lib/judges/question";
import type { ScoreRequest } from "@/lib/scoring/plan-run";
import { finishWork } from "@/lib/scoring/run";
import { readScoredSubjects, type VariantScore } from "@/lib/scoring/scored-subject";
import { openScoreWriter } from "@/lib/scoring/stores/score-rows";
import type { State } from "@/lib/subjects/state";

export interface ExplainProgress {
  test: "noise" | "wording" | "truncation";
  download?: Download;
}

export interface ExplainOptions {
  signal?: AbortSignal;
  onProgress?: (progress: ExplainProgress) => void;
}

/** The requests of one explanation, with a tally of what they cost and which of them failed. */
export class ExplainSession {
  requests = 0;
  readonly errors: string[] = [];
  readonly models = new Set<string>();
  #test: ExplainProgress["test"] = "noise";

  constructor(
    private readonly work: ScoreRequest,
    private readonly options: ExplainOptions,
  ) {}

  begin(test: ExplainProgress["test"]): void {
    this.#test = test;
    this.options.onProgress?.({ test });
  }

  /** Through the cache. One score for each item and wording, item by item. */
  async score(fields: Partial<ScoreRequest> = {}): Promise<VariantScore[]> {
    const work = { ...this.work, ...fields };
    const result = await finishWork(work, { signal: this.options.signal });
    this.requests += result.requests;
    if (result.model) this.models.add(result.model);
    const scores = readScoredSubjects(work).flatMap((subject) => subject.scores);
    for (const { score, error } of scores) if (score === null) this.errors.push(error ?? "No score came.");
    return scores;
  }

  /** Past the cache, and not into it: stored repeats would move the case's mean score. */
  async repeat(state: State, question: Question, times: number): Promise<number[]> {
    const { repo, judge } = this.work;
    const { signal, onProgress } = this.options;
    await judge
      .prepare({ signal, onDownload: (download) => onProgress?.({ test: this.#test, download }) })
      .catch((error: unknown) => {
        throw new RubricError(signal?.aborted ? "unfinished" : "input", toRubricError(error).message);
      });
    const scores: number[] = [];
    const requests = Array.from({ length: times }, () => ({ state, questions: [question] }));
    const sent = await dispatch(judge, requests, {
      signal,
      probe: true,
      onReply: (_request, { model, answers: [answer] }, latencyMs) => {
        if (!answer || "error" in answer) return void this.errors.push(answer?.error ?? "No score came.");
        // Only the model's name is kept, so that an earlier model's cached scores go stale.
        openScoreWriter(repo).saveReply(judgeKey(judge.settings), model, latencyMs, []);
        this.models.add(model);
        scores.push(answer.score);
      },
      onFailure: (_request, message) => this.errors.push(message),
    });
    this.requests += sent.requests;
    if (sent.stopped)
      throw new RubricError(sent.stopped.kind === "fatal" ? "input" : "unfinished", sent.stopped.message);
    if (signal?.aborted) throw new RubricError("unfinished", "Cancelled.");
    return scores;
  }
}
