import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

/** A proxy on loopback that takes every name to the test's own server: `to` for requests, `tunnelTo` for CONNECT. */
export async function newProxy({ to, tunnelTo, password, hangs } = {}) {
  const proxy = { seen: [], open: new Set(), host: "" };
  const done = () => undefined;
  const admits = ({ url, headers }) => {
    proxy.seen.push(url);
    return !password || headers["proxy-authorization"] === `Basic ${btoa(`me:${password}`)}`;
  };
  const server = createServer((asked, response) => {
    if (!admits(asked)) return response.writeHead(407).end();
    const { method, headers } = asked;
    const onward = request(to + new URL(asked.url).pathname, { method, headers }, (reply) =>
      pipeline(reply, response.writeHead(reply.statusCode, reply.headers), done),
    );
    return pipeline(asked, onward, done);
  });
  server.on("connect", (asked, socket) => {
    if (hangs) return socket.resume().on("end", () => socket.destroy());
    if (!admits(asked)) return socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    socket.write("HTTP/1.1 200 Connection established\r\n\r\n");
    return pipeline(socket, connect(tunnelTo, "127.0.0.1"), socket, done);
  });
  server.on("connection", (socket) => {
    proxy.open.add(socket.on("error", done).on("close", () => proxy.open.delete(socket)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of proxy.open) socket.destroy();
    server.close();
  });
  proxy.host = `127.0.0.1:${server.address().port}`;
  return proxy;
}
