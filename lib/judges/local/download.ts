import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, rename, rm } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { dirname } from "node:path";
import { type Deadline, withDeadline } from "@/lib/base/deadline";
import { openRequest, piecesOf } from "@/lib/base/http/request";
import type { PrepareOptions } from "../judge";

const STALL_MS = 60_000;
const MOST_REDIRECTS = 10;

interface Wanted {
  url: string;
  path: string;
  /** How progress names it. */
  file: string;
  checksum?: string;
  /** In bytes. */
  limit: number;
}

/** The hub sends large files on to another host. Nothing of the user's goes with the request. */
async function follow(url: URL, signal: AbortSignal, left = MOST_REDIRECTS): Promise<IncomingMessage> {
  const headers = { "user-agent": "rubric-workbench", "accept-encoding": "identity" };
  const response = await openRequest(url, { method: "GET", headers, signal });
  const { location } = response.headers;
  if (!location || ![301, 302, 303, 307, 308].includes(response.statusCode ?? 0)) return response;
  response.destroy();
  if (left === 0) throw new Error("too many redirects");
  return follow(new URL(location, url), signal, left - 1);
}

async function save(
  response: IncomingMessage,
  { path, file, checksum, limit }: Wanted,
  { onDownload }: PrepareOptions,
  deadline: Deadline,
): Promise<void> {
  const total = Number(response.headers["content-length"]) || null;
  const partial = `${path}.${randomUUID()}.part`;
  await mkdir(dirname(path), { recursive: true });
  try {
    const handle = await open(partial, "w");
    const hash = createHash("sha256");
    let received = 0;
    try {
      for await (const piece of piecesOf(response, limit)) {
        deadline.renew();
        hash.update(piece);
        await handle.appendFile(piece);
        received += piece.length;
        onDownload?.({ file, received, total });
      }
    } finally {
      await handle.close();
    }
    if (checksum && hash.digest("hex") !== checksum) throw new Error(`${file} does not match its checksum`);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** The file appears at `path` whole and checked, or not at all. False when the server has no such file. */
export function download(wanted: Wanted, options: PrepareOptions): Promise<boolean> {
  return withDeadline(STALL_MS, options.signal, async (deadline) => {
    const response = await follow(new URL(wanted.url), deadline.signal);
    try {
      if (response.statusCode === 404) return false;
      if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
      await save(response, wanted, options, deadline);
      return true;
    } catch (error) {
      deadline.signal.throwIfAborted();
      throw error;
    } finally {
      response.destroy();
    }
  });
}
