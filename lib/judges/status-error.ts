import * as z from "zod";
import type { ReplyHeaders } from "@/lib/base/http/request";
import { JudgeError } from "./judge-error";
import { JUDGES_FILE, type JudgeSettings } from "./judge-settings";

const faultSchema = z.object({
  message: z.unknown().optional(),
  code: z.unknown().optional(),
  type: z.unknown().optional(),
  param: z.unknown().optional(),
  metadata: z.record(z.string(), z.unknown()).nullish().catch(null),
});
const faultIn = (body: unknown) => z.object({ error: faultSchema }).safeParse(body).data?.error;

/** What a server says is wrong. The rest of its reply may echo the code, which can hold any word. */
export function complaintIn(body: unknown): string {
  const { message, code, type, param } = faultIn(body) ?? {};
  return typeof message === "string" ? [message, code, type, param].join(" ") : JSON.stringify(body ?? "");
}

/** A gateway that has already sent its 200 puts the true status in the body. */
export function statusInside(body: unknown): number | undefined {
  const fault = faultIn(body);
  if (!fault) return undefined;
  const status = Number(fault.code);
  return status >= 400 && status < 600 ? status : 502;
}

/** As TypeSafe, OpenAI, vLLM, Ollama and llama.cpp say it. */
const TOO_LONG = /max_tokens_exceeded|context[_ ](length|size)/i;
/** llama.cpp says this with a 500, though asking again cannot help. */
const OVER_BATCH = /too large to process.*batch size/i;

export function isTooLong(status: number, body: unknown): boolean {
  const complaint = complaintIn(body);
  return (
    status === 413 || OVER_BATCH.test(complaint) || ([400, 422].includes(status) && TOO_LONG.test(complaint))
  );
}

/** OpenRouter's 403 for one input: moderation lists its `reasons`, and a guardrail its `patterns`. */
function isModerated(body: unknown): boolean {
  const { reasons, flagged_input, patterns } = faultIn(body)?.metadata ?? {};
  return (
    Boolean(reasons ?? flagged_input ?? patterns) ||
    /moderation|flagged|guardrail|request blocked|content[_ ](filter|policy)/i.test(complaintIn(body))
  );
}

function retryAfterMs(headers: ReplyHeaders): number | undefined {
  const precise = Number(headers.get("retry-after-ms") ?? Number.NaN);
  if (precise >= 0) return precise;
  const text = headers.get("retry-after");
  if (text === null) return undefined;
  const wait = Number.isNaN(Number(text)) ? Date.parse(text) - Date.now() : Number(text) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** What a status means for a run. The body may echo the code or the key, so none of it is quoted. */
export function statusError(
  settings: JudgeSettings,
  status: number,
  headers: ReplyHeaders,
  body: unknown,
): JudgeError {
  const judge = `Judge "${settings.name}"`;
  const http = `(HTTP ${status})`;
  const complaint = complaintIn(body);
  const isRefusal = [400, 403, 422].includes(status);

  if (isTooLong(status, body)) {
    const more = OVER_BATCH.test(complaint) ? ", or raise llama-server's --ubatch-size and --batch-size" : "";
    const fix = `Lower its maxStateChars in ${JUDGES_FILE}${more}.`;
    return new JudgeError("case", `This subject is too long for the judge ${http}. ${fix}`);
  }
  if (isRefusal && isModerated(body))
    return new JudgeError("case", `The provider's moderation or a guardrail blocked this code ${http}.`);
  if (isRefusal && /not allowed to request logprobs|logprobs\W+(is|are) not supported/i.test(complaint)) {
    const fix = `Name a model that can answer without reasoning in ${JUDGES_FILE}.`;
    return new JudgeError("fatal", `${judge} gives no logprobs for ${settings.model} ${http}. ${fix}`);
  }
  if (status === 401 || (status === 403 && typeof body === "object")) {
    const rights = status === 403 ? `, and that it may use ${settings.model} from here` : "";
    const fix = settings.apiKeyEnv
      ? `Check the key in ${settings.apiKeyEnv}${rights}.`
      : `Name the variable that holds its key as apiKeyEnv in ${JUDGES_FILE}.`;
    return new JudgeError("fatal", `${judge} refused the key ${http}. ${fix}`);
  }
  if (status === 402 || (status === 429 && /insufficient_quota/.test(complaint)))
    return new JudgeError("fatal", `${judge} has no credit left ${http}. Add some and run again.`);
  if (status === 403)
    return new JudgeError("case", `A firewall in front of the judge blocked this code ${http}.`);
  if ([404, 405, 501].includes(status) || status < 400) {
    const fix = `Check its url (${settings.url}) and model (${settings.model}) in ${JUDGES_FILE}.`;
    return new JudgeError("fatal", `${judge} answered HTTP ${status}. ${fix}`);
  }
  if (status === 429)
    return new JudgeError("rate-limit", `${judge} is limiting requests ${http}.`, retryAfterMs(headers));
  if (status === 408 || status >= 500)
    return new JudgeError("passing", `${judge} failed ${http}.`, retryAfterMs(headers));
  return new JudgeError("case", `${judge} rejected the request ${http}. Check its model in ${JUDGES_FILE}.`);
}
