import { systemCodeOf } from "@/lib/base/errors";
import { networkCauseOf, networkErrorIn } from "@/lib/base/http/network-error";
import { requireApprovalInApp } from "./approvals";
import { JudgeError } from "./judge-error";
import type { JudgeSettings } from "./judge-settings";

/** Only the variable that this judge names, and empty if it names none. Nothing is sent without a call to this. */
export function apiKeyOf(settings: JudgeSettings): string {
  requireApprovalInApp(settings);
  const { name, apiKeyEnv } = settings;
  if (apiKeyEnv === undefined) return "";
  const key = process.env[apiKeyEnv]?.trim();
  if (!key)
    throw new JudgeError("fatal", `Judge "${name}" needs a key. Set ${apiKeyEnv} in the environment.`);
  // An invalid header would be quoted in Node's own error.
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

export function timeoutError({ name, timeoutSeconds }: JudgeSettings): JudgeError {
  return new JudgeError("passing", `Judge "${name}" did not answer within ${timeoutSeconds} s.`);
}

export function connectionError({ name, url }: JudgeSettings, error: unknown): JudgeError {
  const kind = networkErrorIn(error)?.kind;
  const cause = networkCauseOf(error);
  if (kind === "too-large")
    return new JudgeError("case", `Judge "${name}" sent too much: ${cause}. Check its url (${url}).`);
  if (["ECONNRESET", "EPIPE"].includes(systemCodeOf(error) ?? ""))
    return new JudgeError("passing", `Judge "${name}" dropped the connection.`);
  const fix =
    kind === "proxy"
      ? "Check the proxy, or name the judge's host in NO_PROXY."
      : "Check the network, and that its server is running.";
  return new JudgeError(
    "unreachable",
    `Cannot reach judge "${name}" at ${url}${cause ? ` (${cause})` : ""}. ${fix}`,
  );
}
