import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { withDeadline } from "@/lib/base/deadline";
import { REPLY_LIMITS } from "@/lib/base/files/limits";
import { openRequest, readWhole } from "./request";

const TIMEOUT_MS = 60_000;
const WITHOUT_BODY = [204, 205, 304];

/** What Octokit has in place of `fetch`. The limit on size is of the reply once it is unpacked. */
export function githubFetch(url: string, init: RequestInit): Promise<Response> {
  return withDeadline(TIMEOUT_MS, init.signal ?? undefined, async ({ signal }) => {
    const response = await openRequest(new URL(url), {
      method: init.method ?? "GET",
      headers: { ...(init.headers as Record<string, string>), "accept-encoding": "gzip" },
      body: init.body as string | undefined,
      signal,
    });
    const { statusCode: status = 0, headers } = response;
    // A fault in either stream reaches the reader of the last.
    const unpacked =
      headers["content-encoding"] === "gzip" ? pipeline(response, createGunzip(), () => undefined) : response;
    const body = await readWhole(unpacked, REPLY_LIMITS.github);
    return new Response(WITHOUT_BODY.includes(status) ? null : body.toString(), {
      status,
      headers: Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
    });
  });
}
