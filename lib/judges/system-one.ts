import { APIConnectionError, APIError, APITimeoutError, TypeSafeClient } from "@typesafe-ai/sdk";
import * as z from "zod";
import { REPLY_LIMITS } from "@/lib/base/files/limits";
import { type HttpRequest, post } from "@/lib/base/http/request";
import { type Answer, type Judge, type JudgeRequest, type Reply, scoreSchema } from "./judge";
import { JudgeError } from "./judge-error";
import type { JudgeSettings } from "./judge-settings";
import type { Question } from "./question";
import { apiKeyOf, connectionError, timeoutError } from "./remote";
import { isTooLong, statusError, statusInside } from "./status-error";

const replySchema = z.object({
  model: z.string().min(1).nullish(),
  answers: z.record(z.string(), z.unknown()),
  usage: z.object({ input_tokens: z.number().nullish(), truncated: z.unknown().optional() }).nullish(),
});
const answerSchema = z.object({ type: z.literal("noul").optional(), noul: scoreSchema });

/** Every server takes non-empty strings, so a side's lines are joined and an empty side is left out. */
function toNoul({ statement, trueWhen, falseWhen }: Question) {
  const criteria = {
    ...(trueWhen.length > 0 && { true: trueWhen.join("\n") }),
    ...(falseWhen.length > 0 && { false: falseWhen.join("\n") }),
  };
  return {
    type: "noul" as const,
    instructions: statement,
    ...(Object.keys(criteria).length > 0 && { criteria }),
  };
}

function readAnswer(answer: unknown): Answer {
  const parsed = answerSchema.safeParse(answer);
  if (parsed.success) return { score: parsed.data.noul };
  if (answer === undefined) return { error: "The judge's reply left this question out." };
  const refused = z.object({ type: z.literal("refusal") }).safeParse(answer).success;
  return {
    error: refused ? "The judge refused to answer." : "The judge's answer was not a number from 0 to 1.",
  };
}

function readReply(body: unknown, request: JudgeRequest, settings: JudgeSettings): Reply {
  const { data } = replySchema.safeParse(body);
  if (!data)
    throw new JudgeError("case", `The reply was not a System One answer. Check the url (${settings.url}).`);
  if (data.usage?.truncated) {
    throw new JudgeError(
      "case",
      "The server cut this subject short before answering. Lower its maxStateChars.",
    );
  }
  return {
    model: data.model ?? settings.model,
    answers: request.questions.map((_, index) => readAnswer(data.answers[`q${index}`])),
    inputTokens: data.usage?.input_tokens ?? undefined,
  };
}

/** From 0.7 on the client packs a body with zstd, which only TypeSafe's own server unpacks. */
const UNPACKED = { compression: false } as const;

const send = (url: string, request: HttpRequest) => post(url, request, REPLY_LIMITS.judge);

export function systemOneJudge(settings: JudgeSettings): Judge {
  const bodyOf = ({ state, questions }: JudgeRequest) => ({
    model: settings.model,
    state,
    questions: Object.fromEntries(questions.map((question, index) => [`q${index}`, toNoul(question)])),
  });

  // Every option is given: the client would otherwise take its key, URL and log level from the environment.
  let client: TypeSafeClient | undefined;
  const connect = () => {
    client ??= new TypeSafeClient({
      apiKey: apiKeyOf(settings),
      baseURL: settings.url ?? undefined,
      logLevel: "off",
      retry: { maxRetries: 0 },
      timeout: (settings.timeoutSeconds ?? 30) * 1000,
      fetch: send as unknown as typeof fetch,
      ...UNPACKED,
    });
    return client;
  };

  async function ask(request: JudgeRequest, signal?: AbortSignal): Promise<Reply> {
    try {
      const { data, response } = await connect().systemOne(bodyOf(request), { signal }).withResponse();
      const status = statusInside(data);
      if (status) throw statusError(settings, status, response.headers, data);
      return readReply(data, request, settings);
    } catch (error) {
      if (error instanceof APITimeoutError) throw timeoutError(settings);
      if (error instanceof APIConnectionError) throw connectionError(settings, error);
      if (!(error instanceof APIError)) throw error;
      if (request.questions.length > 1 && isTooLong(error.status, error.body))
        return askInHalves(request, signal);
      throw statusError(settings, error.status, error.headers, error.body);
    }
  }

  /** Ollama and llama.cpp take less in one request than TypeSafe does, and the questions count towards it. */
  async function askInHalves({ state, questions }: JudgeRequest, signal?: AbortSignal): Promise<Reply> {
    const half = Math.floor(questions.length / 2);
    const first = await ask({ state, questions: questions.slice(0, half) }, signal);
    const second = await ask({ state, questions: questions.slice(half) }, signal);
    if (first.model !== second.model)
      throw new JudgeError(
        "passing",
        `Judge "${settings.name}" changed its model in the middle of a subject.`,
      );
    return {
      model: first.model,
      answers: [...first.answers, ...second.answers],
      inputTokens: first.inputTokens && first.inputTokens + (second.inputTokens ?? 0),
    };
  }

  return {
    settings,
    knownModel: () => undefined,
    prepare: async () => void connect(),
    describe: (request) => ({ url: `${settings.url}/v1/systemone`, body: bodyOf(request) }),
    ask,
  };
}
