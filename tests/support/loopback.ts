import { once } from "node:events";
import { createServer } from "node:http";
import { pipeline, Readable } from "node:stream";

/**
 * An HTTP server on loopback. `answer` gets `{ url, headers, body }` and gives
 * `{ status, headers, body }`, where a body that is not text, bytes or a stream is sent as JSON.
 */
export async function serveOnLoopback(answer) {
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const reply = await answer({
      url: request.url,
      method: request.method,
      headers: request.headers,
      body: text ? JSON.parse(text) : undefined,
    });
    const isRaw = typeof reply.body === "string" || Buffer.isBuffer(reply.body);
    response.writeHead(reply.status ?? 200, {
      "content-type": isRaw ? "text/html" : "application/json",
      ...reply.headers,
    });
    if (reply.body instanceof Readable) pipeline(reply.body, response, () => undefined);
    else response.end(isRaw ? reply.body : JSON.stringify(reply.body ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const endless = () =>
  new Readable({
    read() {
      this.push(Buffer.alloc(1 << 20, " "));
    },
  });

export const never = () => new Promise(() => undefined);
