import type { JudgeSettings } from "./judge-settings";
import { type HttpReply, post } from "./post";
import { apiKeyOf, connectionError, parseBody, statusError, timeoutError } from "./remote";

/** Ollama reads the first of these; vLLM and llama.cpp read the second. */
const NO_THINKING = { reasoning_effort: "none", chat_template_kwargs: { enable_thinking: false } };

export interface ChatServer {
  url: string;
  bodyOf(fields: object): object;
  /** One attempt; resolves to the reply's body, not yet validated. */
  complete(fields: object, signal?: AbortSignal): Promise<unknown>;
}

/** An OpenAI-compatible chat endpoint, asked not to think aloud. */
export function chatServer(settings: JudgeSettings): ChatServer {
  const base = new URL(settings.url ?? "");
  const url = `${settings.url}${base.pathname === "/" ? "/v1" : ""}/chat/completions`;
  let takesThinkingFields = true;
  const bodyOf = (fields: object) => ({
    model: settings.model,
    ...fields,
    ...(takesThinkingFields && NO_THINKING),
  });

  async function send(body: object, signal?: AbortSignal): Promise<{ response: HttpReply; text: string }> {
    const key = apiKeyOf(settings);
    const timeout = AbortSignal.timeout((settings.timeoutSeconds ?? 120) * 1000);
    try {
      const response = await post(url, {
        headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify(body),
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      return { response, text: await response.text() };
    } catch (error) {
      signal?.throwIfAborted();
      throw timeout.aborted ? timeoutError(settings) : connectionError(settings, error);
    }
  }

  async function complete(fields: object, signal?: AbortSignal): Promise<unknown> {
    const sentThinkingFields = takesThinkingFields;
    const { response, text } = await send(bodyOf(fields), signal);
    if (response.ok) return parseBody(text);
    // A strict server names the field that it does not know.
    const isRefusal = response.status === 400 || response.status === 422;
    if (isRefusal && sentThinkingFields && /reasoning_effort|chat_template_kwargs/.test(text)) {
      takesThinkingFields = false;
      return complete(fields, signal);
    }
    throw statusError(settings, response.status, response.headers, parseBody(text));
  }

  return { url, bodyOf, complete };
}
