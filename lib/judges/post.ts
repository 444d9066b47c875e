import type { IncomingMessage } from "node:http";

export interface ReplyHeaders {
  get(name: string): string | null;
  has(name: string): boolean;
}

/** As much of a `Response` as a judge's client reads. Its body has arrived in full. */
export interface HttpReply {
  ok: boolean;
  status: number;
  headers: ReplyHeaders;
  text(): Promise<string>;
  clone(): HttpReply;
}

export interface Posting {
  headers: Record<string, string>;
  body: string;
  signal?: AbortSignal;
}

function replyOf({ statusCode: status = 0, headers }: IncomingMessage, body: Buffer): HttpReply {
  const get = (name: string) => headers[name.toLowerCase()]?.toString() ?? null;
  const reply: HttpReply = {
    ok: status >= 200 && status < 300,
    status,
    headers: { get, has: (name) => get(name) !== null },
    text: async () => body.toString(),
    clone: () => reply,
  };
  return reply;
}

/**
 * Follows no redirect, so code goes to the host that the user chose and to no other.
 * Not `fetch`, whose first use takes longer than all the rest of a hook.
 */
export function post(url: string, { headers, body, signal }: Posting): Promise<HttpReply> {
  const { request } = /^https:/i.test(url)
    ? process.getBuiltinModule("node:https")
    : process.getBuiltinModule("node:http");
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: "POST", headers, signal }, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk: Buffer) => chunks.push(chunk));
      response.on("end", () => resolve(replyOf(response, Buffer.concat(chunks))));
      response.on("error", reject);
    });
    sent.on("error", reject).end(body);
  });
}
