/** OpenAI counts hidden tokens as part of an answer, and refuses a limit that leaves no room for them. */
const HIDDEN_TOKENS = 15;
const REASONING_TOKENS = 8000;

export interface ChatFields {
  messages: object[];
  max_tokens: number;
  temperature: number;
  top_logprobs?: number;
  [field: string]: unknown;
}

/** What a server has refused so far. Servers differ, and a strict one names the field that it will not take. */
export interface Dialect {
  /** Ollama and OpenAI read this. Null when the server takes none. */
  effort: string | null;
  /** vLLM and llama.cpp read these instead. */
  takesTemplateFields: boolean;
  takesMaxTokens: boolean;
  takesTemperature: boolean;
  mostLogprobs: number;
}

export const FIRST_DIALECT: Readonly<Dialect> = {
  effort: "none",
  takesTemplateFields: true,
  takesMaxTokens: true,
  takesTemperature: true,
  mostLogprobs: Infinity,
};

export function inDialect(dialect: Dialect, fields: ChatFields): object {
  const { max_tokens, temperature, top_logprobs, ...rest } = fields;
  const hidden = dialect.effort === "none" ? HIDDEN_TOKENS : REASONING_TOKENS;
  return {
    ...rest,
    ...(dialect.takesMaxTokens ? { max_tokens } : { max_completion_tokens: max_tokens + hidden }),
    ...(dialect.takesTemperature && { temperature }),
    ...(top_logprobs && { top_logprobs: Math.min(top_logprobs, dialect.mostLogprobs) }),
    ...(dialect.effort && { reasoning_effort: dialect.effort }),
    ...(dialect.takesTemplateFields && { chat_template_kwargs: { enable_thinking: false } }),
  };
}

/** The one thing to give up after a refusal. Nothing is given up twice, so asking again comes to an end. */
export function concessionTo(complaint: string, sent: Dialect): Partial<Dialect> | undefined {
  if (sent.takesTemplateFields && /chat_template_kwargs/.test(complaint))
    return { takesTemplateFields: false };
  if (sent.takesMaxTokens && /'max_tokens' is not supported|use .max_completion_tokens/i.test(complaint))
    return { takesMaxTokens: false };
  if (sent.effort && /reasoning_effort/.test(complaint)) {
    // A model that must reason lists its levels, from the least.
    const least = /'(minimal|low)'/.exec(complaint)?.[1];
    return { effort: (sent.effort === "none" && least) || null };
  }
  if (sent.takesTemperature && /'temperature'/.test(complaint)) return { takesTemperature: false };
  const most = Number(/top_logprobs.*?less than or equal to (\d+)/.exec(complaint)?.[1]);
  return most >= 2 && most < sent.mostLogprobs ? { mostLogprobs: most } : undefined;
}
