import * as z from "zod";
import type { State } from "@/lib/subjects/state";
import { chatServer } from "./chat-server";
import type { Answer, Judge, Reply } from "./judge";
import { JudgeError } from "./judge-error";
import type { JudgeSettings } from "./judge-settings";
import type { Question } from "./question";
import { apiKeyOf } from "./remote";

/** With less than this on yes and no together, their ratio is noise. */
const MIN_ANSWER_MASS = 0.05;

const tokensSchema = z.array(z.object({ token: z.string(), logprob: z.number().nullable() }));
const replySchema = z.object({
  model: z.string().min(1).nullish(),
  system_fingerprint: z.string().nullish(),
  choices: z
    .array(
      z.object({
        logprobs: z
          .object({ content: z.array(z.object({ top_logprobs: tokensSchema.nullish() })).nullish() })
          .nullish(),
      }),
    )
    .min(1),
  usage: z.object({ prompt_tokens: z.number().nullish() }).nullish(),
});

/** The code comes first, so that the server's prefix cache serves a case's other variants. */
function promptOf(state: State, { statement, trueWhen, falseWhen }: Question): string {
  const list = (heading: string, lines: string[]) =>
    lines.length > 0 ? [[heading, ...lines.map((line) => `- ${line}`)].join("\n")] : [];
  return [
    ...Object.entries(state).map(([field, text]) => `<${field}>\n${text}\n</${field}>`),
    `Statement: ${statement}`,
    ...list("The statement is true when:", trueWhen),
    ...list("The statement is false when:", falseWhen),
    "Is the statement true? Answer with one word, yes or no.",
  ].join("\n\n");
}

function readAnswer(tokens: z.infer<typeof tokensSchema> | null | undefined): Answer {
  if (!tokens?.length)
    return { error: "The server sent no logprobs. Use a server and a model that give top_logprobs." };
  const massOf = (word: string) =>
    tokens
      .filter(({ token }) => token.trim().toLowerCase() === word)
      .reduce((sum, { logprob }) => sum + Math.exp(logprob ?? -Infinity), 0);
  const [yes, no] = [massOf("yes"), massOf("no")];
  if (yes + no >= MIN_ANSWER_MASS && Number.isFinite(yes + no)) return { score: yes / (yes + no) };
  return {
    error: "The model's first word was neither yes nor no. If it is a thinking model, turn thinking off.",
  };
}

/** Ollama drops the start of a prompt that overflows its window. The only sign is a count that fills one exactly. */
function wasCutShort({ system_fingerprint, usage }: z.infer<typeof replySchema>): boolean {
  const tokens = usage?.prompt_tokens ?? 0;
  return system_fingerprint === "fp_ollama" && tokens >= 2048 && Number.isInteger(Math.log2(tokens));
}

const CUT_SHORT =
  "Ollama cut this subject short. Lower the judge's maxStateChars, or raise OLLAMA_CONTEXT_LENGTH.";

export function logprobsJudge(settings: JudgeSettings): Judge {
  const server = chatServer(settings);
  const fieldsOf = (state: State, question: Question) => ({
    messages: [{ role: "user", content: promptOf(state, question) }],
    max_tokens: 1,
    temperature: 1,
    logprobs: true,
    top_logprobs: 20,
  });

  return {
    settings,
    knownModel: () => undefined,
    prepare: async () => void apiKeyOf(settings),
    describe({ state, questions }) {
      const bodies = questions.map((question) => server.bodyOf(fieldsOf(state, question)));
      return { url: server.url, body: bodies.length === 1 ? bodies[0] : bodies };
    },
    async ask({ state, questions }, signal) {
      const reply: Reply = { model: settings.model, answers: [] };
      for (const question of questions) {
        const { data } = replySchema.safeParse(await server.complete(fieldsOf(state, question), signal));
        if (!data)
          throw new JudgeError(
            "case",
            `The reply was not a chat completion. Check the url (${settings.url}).`,
          );
        reply.model = data.model ?? reply.model;
        reply.inputTokens = (reply.inputTokens ?? 0) + (data.usage?.prompt_tokens ?? 0);
        const tokens = data.choices[0]?.logprobs?.content?.[0]?.top_logprobs;
        reply.answers.push(wasCutShort(data) ? { error: CUT_SHORT } : readAnswer(tokens));
      }
      return reply;
    },
  };
}
