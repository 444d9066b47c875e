import type { IncomingMessage } from "node:http";
import { systemCodeOf } from "@/lib/base/errors";
import { NetworkError, replyTooLarge } from "./network-error";
import { proxyFor } from "./proxy";

export interface HttpRequest {
  method: string;
  headers?: Record<string, string>;
  body?: string;
  /** From `withDeadline`: no request goes without a time limit. */
  signal: AbortSignal;
}

export interface ReplyHeaders {
  get(name: string): string | null;
  has(name: string): boolean;
}

/** As much of a `Response` as our clients read. Its body has arrived in full. */
export interface HttpReply {
  ok: boolean;
  status: number;
  headers: ReplyHeaders;
  text(): Promise<string>;
  clone(): HttpReply;
}

/**
 * The one way out to the network. It follows no redirect, so what is sent goes to the host that the user chose.
 * Not `fetch`, whose first use takes longer than all the rest of a hook, and which knows no proxy.
 */
export async function openRequest(
  url: URL,
  { method, headers, body, signal }: HttpRequest,
): Promise<IncomingMessage> {
  const proxy = await proxyFor(url, signal);
  signal.throwIfAborted();
  const { request } =
    url.protocol === "https:"
      ? process.getBuiltinModule("node:https")
      : process.getBuiltinModule("node:http");
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, signal, agent: proxy?.agent }, resolve);
    const blameProxy = (what: string) => {
      reject(new NetworkError("proxy", `the proxy in ${proxy?.variable} ${what}`));
      sent.destroy();
    };
    let isAtProxy = proxy !== undefined;
    // The agent would pass a proxy's refusal off as the server's own reply.
    sent.on("proxyConnect", ({ statusCode = 200 }: { statusCode?: number }) => {
      isAtProxy = false;
      if (statusCode !== 200) blameProxy(`answered HTTP ${statusCode}`);
    });
    sent.prependListener("response", ({ statusCode }) => {
      if (proxy && statusCode === 407) blameProxy("answered HTTP 407");
    });
    sent.on("error", (error) => {
      if (signal.aborted) reject(signal.reason);
      else if (isAtProxy) blameProxy(`failed: ${systemCodeOf(error) ?? "no answer"}`);
      else reject(error);
    });
    sent.end(body);
  });
}

/** A reply's pieces, as they come. Past `limit` bytes the connection is closed. */
export async function* piecesOf(body: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const piece of body) {
    bytes += piece.length;
    if (bytes > limit) throw replyTooLarge(limit);
    yield piece;
  }
}

export async function readWhole(body: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  for await (const piece of piecesOf(body, limit)) pieces.push(piece);
  return Buffer.concat(pieces);
}

/** Resolves to a whole reply of at most `limit` bytes. */
export async function post(
  url: string | URL,
  request: Omit<HttpRequest, "method">,
  limit: number,
): Promise<HttpReply> {
  const response = await openRequest(new URL(url), { ...request, method: "POST" });
  const body = await readWhole(response, limit);
  const { statusCode: status = 0, headers } = response;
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
