import { systemCodeOf } from "@/lib/base/errors";
import { requireApprovalInApp } from "./approvals";
import { JudgeError } from "./judge-error";
import { JUDGES_FILE, type JudgeSettings } from "./judge-settings";
import type { ReplyHeaders } from "./post";

/** Only the variable that this judge names, and empty if it names none. Nothing is sent without a call to this. */
export function apiKeyOf(settings: JudgeSettings): string {
  requireApprovalInApp(settings);
  const { name, apiKeyEnv } = settings;
  if (apiKeyEnv === undefined) return "";
  const key = process.env[apiKeyEnv]?.trim();
  if (!key)
    throw new JudgeError("fatal", `Judge "${name}" needs a key. Set ${apiKeyEnv} in the environment.`);
  // An invalid header would be quoted in fetch's own error.
  if (/[^\x20-\x7e]/.test(key)) {
    throw new JudgeError("fatal", `${apiKeyEnv} holds characters that a key cannot have. Set it again.`);
  }
  return key;
}

export function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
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
  if (status === 401 || (status === 403 && typeof body === "object")) {
    const fix = settings.apiKeyEnv
      ? `Check the key in ${settings.apiKeyEnv}.`
      : `Name the variable that holds its key as apiKeyEnv in ${JUDGES_FILE}.`;
    return new JudgeError("fatal", `${judge} refused the key (HTTP ${status}). ${fix}`);
  }
  if (status === 402)
    return new JudgeError("fatal", `${judge} has no credit left (HTTP 402). Add some and run again.`);
  if (status === 403)
    return new JudgeError("case", "A firewall in front of the judge blocked this code (HTTP 403).");
  if (status === 404 || status === 405 || status < 400) {
    const fix = `Check its url (${settings.url}) and model (${settings.model}) in ${JUDGES_FILE}.`;
    return new JudgeError("fatal", `${judge} answered HTTP ${status}. ${fix}`);
  }
  if (status === 429) {
    return new JudgeError("rate-limit", `${judge} is limiting requests (HTTP 429).`, retryAfterMs(headers));
  }
  if (status === 408 || status >= 500) {
    return new JudgeError("passing", `${judge} failed (HTTP ${status}).`, retryAfterMs(headers));
  }
  if (status === 413 || /max_tokens_exceeded|context[_ ](length|size)/i.test(JSON.stringify(body ?? ""))) {
    const fix = `Lower its maxStateChars in ${JUDGES_FILE}.`;
    return new JudgeError("case", `This subject is too long for the judge (HTTP ${status}). ${fix}`);
  }
  return new JudgeError(
    "case",
    `${judge} rejected the request (HTTP ${status}). Check its model in ${JUDGES_FILE}.`,
  );
}

export function timeoutError({ name, timeoutSeconds }: JudgeSettings): JudgeError {
  return new JudgeError("passing", `Judge "${name}" did not answer within ${timeoutSeconds} s.`);
}

export function connectionError({ name, url }: JudgeSettings, cause: unknown): JudgeError {
  const code = systemCodeOf(cause);
  if (code === "ECONNRESET" || code === "EPIPE") {
    return new JudgeError("passing", `Judge "${name}" dropped the connection.`);
  }
  return new JudgeError(
    "unreachable",
    `Cannot reach judge "${name}" at ${url}${code ? ` (${code})` : ""}. Check the network, and that its server is running.`,
  );
}
