import * as z from "zod";
import type { State } from "@/lib/subjects/state";
import { chatServer } from "./chat-server";
import { wasCut } from "./cut-prompt";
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

const CUT_SHORT =
  "Ollama cut this subject short. Lower the judge's maxStateChars, or raise OLLAMA_CONTEXT_LENGTH.";

export function logprobsJudge(settings: JudgeSettings): Judge {
  const server = chatServer(settings);
  const fieldsOf = (prompt: string) => ({
    messages: [{ role: "user", content: prompt }],
    max_tokens: 1,
    temperature: 1,
    logprobs: true,
    top_logprobs: 20,
  });

  async function complete(prompt: string, signal?: AbortSignal): Promise<z.infer<typeof replySchema>> {
    const { data } = replySchema.safeParse(await server.complete(fieldsOf(prompt), signal));
    if (data) return data;
    throw new JudgeError("case", `The reply was not a chat completion. Check the url (${settings.url}).`);
  }

  return {
    settings,
    knownModel: () => undefined,
    prepare: async () => void apiKeyOf(settings),
    describe({ state, questions }) {
      const bodies = questions.map((question) => server.bodyOf(fieldsOf(promptOf(state, question))));
      return { url: server.url, body: bodies.length === 1 ? bodies[0] : bodies };
    },
    async ask({ state, questions }, signal) {
      const reply: Reply = { model: settings.model, answers: [] };
      const countTokens = async (prompt: string) =>
        (await complete(prompt, signal)).usage?.prompt_tokens ?? 0;
      for (const question of questions) {
        const prompt = promptOf(state, question);
        const { model, usage, system_fingerprint, choices } = await complete(prompt, signal);
        const count = usage?.prompt_tokens ?? 0;
        reply.model = model ?? reply.model;
        reply.inputTokens = (reply.inputTokens ?? 0) + count;
        const isCut = system_fingerprint === "fp_ollama" && (await wasCut(prompt, count, countTokens));
        reply.answers.push(
          isCut ? { error: CUT_SHORT } : readAnswer(choices[0]?.logprobs?.content?.[0]?.top_logprobs),
        );
      }
      return reply;
    },
  };
}
