import { setTimeout as sleep } from "node:timers/promises";
import { withDeadline } from "@/lib/base/deadline";
import { RubricError } from "@/lib/base/errors";
import { REPLY_LIMITS } from "@/lib/base/files/limits";
import { isLoopback } from "@/lib/base/http/loopback";
import { networkCauseOf } from "@/lib/base/http/network-error";
import { type HttpReply, post } from "@/lib/base/http/request";
import type { SlackMessage } from "./slack-message";

const TIMEOUT_MS = 15_000;
const LONGEST_WAIT_SECONDS = 30;

/** The URL is a secret, so no message holds it, nor anything that might quote it. */
export function readWebhook(variable: string): URL {
  if (!/^[A-Za-z_]\w*$/.test(variable))
    throw new RubricError(
      "input",
      "--slack-env takes the name of the environment variable that holds the webhook's URL, not the URL.",
    );
  const text = process.env[variable]?.trim();
  if (!text) throw new RubricError("input", `${variable} is not set. Put the Slack webhook's URL in it.`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url))) return url;
  throw new RubricError(
    "input",
    `${variable} does not hold an https URL. Copy the webhook's URL from Slack again.`,
  );
}

function send(webhook: URL, message: SlackMessage): Promise<HttpReply> {
  const request = { headers: { "content-type": "application/json" }, body: JSON.stringify(message) };
  return withDeadline(TIMEOUT_MS, undefined, ({ signal }) =>
    post(webhook, { ...request, signal }, REPLY_LIMITS.slack),
  ).catch((error: unknown) => {
    throw new RubricError(
      "unfinished",
      `Slack could not be reached (${networkCauseOf(error) ?? "no answer"}). Check the network and the webhook's URL.`,
    );
  });
}

/** Only a 429 is tried again: after any other failure the message may have arrived. */
export async function postToSlack(webhook: URL, message: SlackMessage): Promise<void> {
  let response = await send(webhook, message);
  if (response.status === 429) {
    const seconds = Number(response.headers.get("retry-after") ?? 1);
    await sleep(1000 * Math.min(seconds >= 0 ? seconds : 1, LONGEST_WAIT_SECONDS));
    response = await send(webhook, message);
  }
  const answer = (await response.text()).trim();
  if (response.ok) return;
  const reason = /^[a-z_]{1,40}$/.test(answer) && !webhook.href.includes(answer) ? ` ${answer}` : "";
  const fix =
    response.status === 429 || response.status >= 500
      ? "Try again later."
      : "Check that the webhook and its channel still exist.";
  throw new RubricError(
    "unfinished",
    `Slack did not take the scoreboard (${response.status}${reason}). ${fix}`,
  );
}
