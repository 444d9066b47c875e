import type { Download } from "@/lib/judges/judge";
import type { Question } from "@/lib/judges/question";
import { wordingOf } from "@/lib/scoring/request-keys";
import { scoreOrThrow } from "@/lib/scoring/run";
import type { ScoreItem, ScoreRequest } from "@/lib/scoring/score-request";
import { readScoredSubjects, type VariantScore } from "@/lib/scoring/scored-subject";
import { NO_STORE } from "@/lib/scoring/stores/score-store";
import type { SqliteStore } from "@/lib/scoring/stores/sqlite-store";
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
    private readonly scoreRequest: ScoreRequest<SqliteStore>,
    private readonly options: ExplainOptions,
  ) {}

  begin(test: ExplainProgress["test"]): void {
    this.#test = test;
    this.options.onProgress?.({ test });
  }

  /** Every form of the case is read with the case's own context. */
  #withContext(item: ScoreItem): ScoreItem {
    return { ...item, context: this.scoreRequest.items[0]?.context };
  }

  /** Through the cache. One score for each item and wording, item by item. */
  async score(fields: Partial<Pick<ScoreRequest, "wordings" | "items">> = {}): Promise<VariantScore[]> {
    const items = (fields.items ?? this.scoreRequest.items).map((item) => this.#withContext(item));
    const scoreRequest = { ...this.scoreRequest, ...fields, items };
    const result = await scoreOrThrow(scoreRequest, { signal: this.options.signal });
    this.requests += result.requests;
    if (result.model) this.models.add(result.model);
    const scores = readScoredSubjects(scoreRequest).flatMap((subject) => subject.scores);
    for (const { score, error } of scores) if (score === null) this.errors.push(error ?? "No score came.");
    return scores;
  }

  /** Past the cache, and not into it: stored repeats would move the case's mean score. */
  async repeat(state: State, question: Question, times: number): Promise<number[]> {
    const { judge, store } = this.scoreRequest;
    const { signal, onProgress } = this.options;
    const [item, wording] = [this.#withContext({ id: "", state }), wordingOf({ ...question, id: "" })];
    const scoring = await scoreOrThrow(
      { judge, store: NO_STORE, items: [item], wordings: [wording], repeats: times },
      { signal, onProgress: ({ download }) => download && onProgress?.({ test: this.#test, download }) },
    );
    this.requests += scoring.requests;
    this.errors.push(...scoring.failures.map(({ message }) => message));
    for (const model of scoring.models) this.models.add(model);
    const result = scoring.resultOf(item, wording);
    if (result.error) return [];
    store.noteAnswer(judge.settings, { model: result.model, latencyMs: result.latencyMs ?? 0 });
    return result.repeats;
  }
}
