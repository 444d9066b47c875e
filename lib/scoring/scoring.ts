import { meanOf } from "@/lib/base/stats/mean";
import type { Download, Reply } from "@/lib/judges/judge";
import type { Plan, PlannedRequest } from "./plan-scoring";
import { isSameWording, type Wording } from "./request-keys";
import { itemKeyOf, type ScoreItem, type ScoreRequest } from "./score-request";
import { NO_CONTEXT, type Score, type ScoreError, type ScoreResult } from "./score-result";
import { type NewScore, type ScoreWriter, scoresIn } from "./stores/score-store";

const FAILURES_KEPT = 100;
const LEFT_OUT = { error: "The judge left this question out." };

export interface ScoringProgress {
  /** Scores to ask for; `scored` and `errors` count towards it. */
  total: number;
  scored: number;
  errors: number;
  download?: Download;
}

/** What came of one wording in one request. */
type Answered = { wording: Wording; repeat: number } & (Omit<Score, "repeats"> | { error: ScoreError });

/** What came of a request for scores: a tally, and the result of each pair. `scoreAll` fills it in. */
export class Scoring implements ScoringProgress {
  total: number;
  scored = 0;
  errors = 0;
  cached: number;
  requests = 0;
  retries = 0;
  inputTokens = 0;
  /** The judge has downloaded and loaded what it needs. */
  isPrepared = false;
  /** Of the latest score, held or new. */
  model: string | null;
  /** Every model whose scores it has seen. */
  readonly models = new Set<string>();
  /** Why it ended early. Every pair that it did not reach has this error. */
  stopped: ScoreError | null = null;
  /** The first few of `errors`. */
  failures: { case: string; variant: string; message: string }[] = [];
  readonly #byState = new Map<string, Answered[]>();
  #writer: ScoreWriter | undefined;

  constructor(
    readonly request: ScoreRequest,
    public plan: Plan,
  ) {
    this.total = plan.scores;
    this.cached = plan.cached;
    this.model = plan.held.model ?? null;
    if (this.model !== null) this.models.add(this.model);
  }

  /** With several repeats, those that came; it is an error only when none did. */
  resultOf(item: ScoreItem, wording: Wording): ScoreResult {
    const key = itemKeyOf(item, wording, this.request.judge)?.key;
    if (key === undefined) return { error: { kind: "subject", message: NO_CONTEXT } };
    const byRepeat = [...(this.plan.held.repeats(wording, key) ?? [])];
    const answers = (this.#byState.get(key) ?? []).filter((each) => isSameWording(each.wording, wording));
    const fresh = answers.filter((each) => each.error === undefined);
    for (const { repeat, score } of fresh) byRepeat[repeat] = score;
    const repeats = scoresIn(byRepeat);
    const latest = fresh.at(-1);
    const model = latest?.model ?? this.plan.held.model ?? wording.calibratedModel;
    if (repeats.length > 0 && model !== undefined)
      return { score: meanOf(repeats), repeats, model, latencyMs: latest?.latencyMs, cost: latest?.cost };
    return { error: answers[0]?.error ?? this.stopped ?? { kind: "subject", message: "It was not asked." } };
  }

  addReply(request: PlannedRequest, { model, answers, inputTokens = 0 }: Reply, latencyMs: number): void {
    const { stateKey, repeat, wordings } = request;
    const scores: NewScore[] = [];
    wordings.forEach((wording, index) => {
      const answer = answers[index] ?? LEFT_OUT;
      if ("error" in answer)
        this.addFailure(request, wording, { kind: "subject", message: answer.error, model });
      else scores.push({ wording, stateKey, repeat, ...answer });
    });
    this.inputTokens += inputTokens;
    if (scores.length === 0) return;
    this.#openWriter().saveReply(model, latencyMs, scores);
    const price = this.request.judge.settings.pricePerMillionTokens;
    const cost = price === undefined ? undefined : (inputTokens * price) / 1e6 / wordings.length;
    for (const { wording, score } of scores)
      this.#keep(stateKey, { wording, repeat, score, model, latencyMs: Math.round(latencyMs), cost });
    this.models.add(model);
    this.model = model;
    this.scored += scores.length;
  }

  addFailure({ id, stateKey, repeat }: PlannedRequest, wording: Wording, error: ScoreError): void {
    this.#openWriter().saveFailure(wording, stateKey, error.message);
    this.#keep(stateKey, { wording, repeat, error });
    if (this.errors++ < FAILURES_KEPT)
      this.failures.push({ case: id, variant: wording.id, message: error.message });
  }

  /** Starts on a new plan. The requests and scores so far stay in the tally. */
  restart(plan: Plan): void {
    this.plan = plan;
    this.total = this.scored + plan.scores;
    this.cached = 0;
    this.errors = 0;
    this.failures = [];
    this.#byState.clear();
  }

  #openWriter(): ScoreWriter {
    this.#writer ??= this.request.store.openWriter(this.request.judge);
    return this.#writer;
  }

  #keep(stateKey: string, answer: Answered): void {
    const earlier = this.#byState.get(stateKey);
    if (earlier) earlier.push(answer);
    else this.#byState.set(stateKey, [answer]);
  }
}
