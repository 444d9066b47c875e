import { withDeadline } from "@/lib/base/deadline";
import { REPLY_LIMITS } from "@/lib/base/files/limits";
import { type HttpReply, post } from "@/lib/base/http/request";
import { type ChatFields, concessionTo, type Dialect, FIRST_DIALECT, inDialect } from "./chat-dialect";
import type { JudgeSettings } from "./judge-settings";
import { apiKeyOf, connectionError, parseBody, timeoutError } from "./remote";
import { complaintIn, statusError, statusInside } from "./status-error";

export interface ChatServer {
  url: string;
  bodyOf(fields: ChatFields): object;
  /** One attempt; resolves to the reply's body, not yet validated. */
  complete(fields: ChatFields, signal?: AbortSignal): Promise<unknown>;
}

/** An OpenAI-compatible chat endpoint, asked not to think aloud. */
export function chatServer(settings: JudgeSettings): ChatServer {
  const base = new URL(settings.url ?? "");
  const url = `${settings.url}${base.pathname === "/" ? "/v1" : ""}/chat/completions`;
  let learned: Dialect = FIRST_DIALECT;
  const bodyOf = (fields: ChatFields, dialect = learned) => ({
    model: settings.model,
    ...inDialect(dialect, fields),
  });

  function send(body: object, outer?: AbortSignal): Promise<HttpReply> {
    const key = apiKeyOf(settings);
    const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
    return withDeadline((settings.timeoutSeconds ?? 120) * 1000, outer, ({ signal, isPast }) =>
      post(url, { headers, body: JSON.stringify(body), signal }, REPLY_LIMITS.judge).catch((error) => {
        outer?.throwIfAborted();
        throw isPast() ? timeoutError(settings) : connectionError(settings, error);
      }),
    );
  }

  async function complete(fields: ChatFields, signal?: AbortSignal, dialect = learned): Promise<unknown> {
    const response = await send(bodyOf(fields, dialect), signal);
    const body = parseBody(await response.text());
    const status = response.ok ? statusInside(body) : response.status;
    if (status === undefined) return body;
    const concession = [400, 422].includes(status) && concessionTo(complaintIn(body), dialect);
    if (!concession) throw statusError(settings, status, response.headers, body);
    learned = { ...learned, ...concession };
    return complete(fields, signal, { ...dialect, ...concession });
  }

  return { url, bodyOf, complete };
}
