import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type next from "next";
import { openDatabase } from "@/db/connection";
import { RubricError, systemCodeOf } from "@/lib/base/errors";
import { packagePath, packageRequire } from "@/lib/base/package-files";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4747;

/**
 * A foreign Host is a name that was pointed at loopback, and a foreign Origin is another site's page.
 * The Host's port is not compared, so that a forwarded port works.
 */
function isForeign({ headers, url }: IncomingMessage): boolean {
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(headers.host ?? "")) return true;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return true;
  const isFromElsewhere = /^(cross|same)-site$/.test(String(headers["sec-fetch-site"]));
  return isFromElsewhere && url?.startsWith("/api/") === true;
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
  } catch (error) {
    if (systemCodeOf(error) !== "EADDRINUSE") throw error;
    if (port === undefined) return listen(server, 0);
    throw new RubricError("input", `Port ${port} is in use. Choose another with --port.`);
  }
}

/** Serves the built app on one repository, and resolves to its address. */
export async function serve(repo: string, port?: number): Promise<string> {
  if (!existsSync(packagePath(".next", "BUILD_ID"))) {
    throw new RubricError(
      "unfinished",
      `The app has not been built. Run "npm run build" in ${packagePath()}.`,
    );
  }
  // A broken SQLite binding is better reported here than on every screen.
  openDatabase(repo);
  Object.assign(process.env, { RUBRIC_REPO: repo, NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" });
  const app = (packageRequire()("next") as typeof next)({ dev: false, dir: packagePath(), quiet: true });
  await app.prepare();
  const handle = app.getRequestHandler();

  const server = createServer((request, response) => {
    if (isForeign(request)) {
      response
        .writeHead(403, { "content-type": "text/plain" })
        .end("The workbench answers only its own pages on this machine.\n");
      return;
    }
    response.setHeader("content-security-policy", "frame-ancestors 'none'");
    void handle(request, response);
  });
  await listen(server, port);
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
