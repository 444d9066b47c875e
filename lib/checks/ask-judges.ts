import { toRubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { groupBy } from "@/lib/base/group-by";
import { inBatches } from "@/lib/judges/batches";
import { dispatch } from "@/lib/judges/dispatch";
import type { PrepareOptions } from "@/lib/judges/judge";
import { type JudgeSettings, judgeKey } from "@/lib/judges/judge-settings";
import { createJudge } from "@/lib/judges/open-judge";
import type { Question } from "@/lib/judges/question";
import type { State } from "@/lib/subjects/state";
import type { CheckCache } from "./check-cache";

const BUDGET_SECONDS = { remote: 10, local: 120 };

/** One question about one fitted state. Its outcome is filled in here. */
export interface Inquiry {
  state: State;
  question: Question;
  /** The model that the threshold was calibrated on. */
  calibratedModel: string;
  outcome?: { score: number; model: string; latencyMs?: number; cost?: number } | { error: string };
}

export interface AskOptions extends PrepareOptions {
  /** For all requests to one judge together. */
  timeoutSeconds?: number;
  /** When that time began, by `performance.now()`. By default, when the judge is asked. */
  startedAt?: number;
}

export function budgetOf({ kind }: { kind: string }, { timeoutSeconds }: AskOptions): number {
  return timeoutSeconds ?? BUDGET_SECONDS[kind === "local" ? "local" : "remote"];
}

async function askOpen(
  repo: string,
  settings: JudgeSettings,
  open: Inquiry[],
  options: AskOptions,
): Promise<string> {
  const seconds = budgetOf(settings, options);
  const late = `Judge "${settings.name}" did not answer within ${seconds} s.`;
  const spentMs = options.startedAt === undefined ? 0 : performance.now() - options.startedAt;
  const leftMs = Math.ceil(seconds * 1000 - spentMs);
  if (leftMs <= 0)
    return `The check's ${seconds} s were spent before judge "${settings.name}" could be asked.`;
  const signal = AbortSignal.any([AbortSignal.timeout(leftMs), ...(options.signal ? [options.signal] : [])]);
  const judge = await createJudge(repo, settings);
  await judge.prepare({ onDownload: options.onDownload, signal }).catch((error: unknown) => {
    throw signal.aborted ? new Error(late) : error;
  });

  // A matcher's threshold means nothing under other weights or another method, so there is no verdict to give.
  const present = settings.kind === "local" ? judge.knownModel() : undefined;
  for (const inquiry of open.filter(({ calibratedModel }) => present && calibratedModel !== present)) {
    inquiry.outcome = {
      error: `It was calibrated on ${inquiry.calibratedModel}, and judge "${settings.name}" now has ${present}. Name that model again, or publish again.`,
    };
  }
  const requests = [
    ...groupBy(
      open.filter(({ outcome }) => !outcome),
      ({ state }) => hashOf(state),
    ).values(),
  ].flatMap((inquiries) => {
    const state = inquiries[0]?.state ?? {};
    return inBatches(settings, state, inquiries).map((batch) => ({
      state,
      batch,
      questions: batch.map((each) => each.question),
    }));
  });

  const { stopped } = await dispatch(judge, requests, {
    signal,
    onReply({ batch }, { answers, model, inputTokens }, latency) {
      const price = settings.pricePerMillionTokens;
      const cost = price === undefined ? undefined : ((inputTokens ?? 0) * price) / 1e6 / batch.length;
      batch.forEach((inquiry, index) => {
        const answer = answers[index];
        inquiry.outcome =
          answer && "score" in answer
            ? { score: answer.score, model, latencyMs: Math.round(latency), cost }
            : answer;
      });
    },
    onFailure({ batch }, error) {
      for (const inquiry of batch) inquiry.outcome = { error };
    },
  });
  return stopped?.message ?? late;
}

/** Gives every inquiry an outcome, within the time budget. Inquiries about one state share a request. */
export async function askJudge(
  repo: string,
  settings: JudgeSettings,
  inquiries: readonly Inquiry[],
  cache: CheckCache | undefined,
  options: AskOptions,
): Promise<void> {
  const keyOf = ({ state, question, calibratedModel }: Inquiry) =>
    hashOf([judgeKey(settings), calibratedModel, state, question], 24);
  const open = inquiries.filter((inquiry) => {
    const score = cache?.get(keyOf(inquiry));
    if (score !== undefined) inquiry.outcome = { score, model: inquiry.calibratedModel };
    return score === undefined;
  });
  if (open.length === 0) return;

  const error = await askOpen(repo, settings, open, options).catch(
    (thrown: unknown) => toRubricError(thrown).message,
  );
  for (const inquiry of open) {
    const outcome = inquiry.outcome ?? { error };
    inquiry.outcome = outcome;
    // Another model's score is not kept, so that its warning shows every time.
    if ("score" in outcome && outcome.model === inquiry.calibratedModel)
      cache?.set(keyOf(inquiry), outcome.score);
  }
}
