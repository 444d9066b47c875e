import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * The source of a Node program that starts a child in a process group of its own. The child stays
 * connected to a server on loopback until the test is over, so `ended` shows that it was killed.
 */
export async function lingeringChild({ stdio = "ignore" } = {}) {
  const server = createServer();
  const sockets = [];

  const ended = new Promise((resolve) => {
    server.on("connection", (socket) => {
      sockets.push(
        socket
          .on("error", () => undefined)
          .on("close", resolve)
          .resume(),
      );
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  const child = `require("node:net").connect(${server.address().port}, "127.0.0.1").resume()`;
  const options = JSON.stringify({ detached: true, stdio });
  const source = `require("node:child_process").spawn(process.execPath, ["-e", ${JSON.stringify(child)}], ${options})`;
  return { source, ended };
}
