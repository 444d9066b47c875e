import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { PrepareOptions } from "../judge";

const STALL_MS = 60_000;

interface Wanted {
  url: string;
  path: string;
  /** How progress names it. */
  file: string;
  checksum?: string;
}

/** The file appears at `path` whole and checked, or not at all. False when the server has no such file. */
export async function download(
  { url, path, file, checksum }: Wanted,
  options: PrepareOptions,
): Promise<boolean> {
  const stalled = new AbortController();
  const watchdog = setTimeout(() => stalled.abort(new Error(`no data for ${STALL_MS / 1000} s`)), STALL_MS);
  const signal = options.signal ? AbortSignal.any([options.signal, stalled.signal]) : stalled.signal;
  const partial = `${path}.${randomUUID()}.part`;
  try {
    const response = await fetch(url, { signal });
    if (response.status === 404) return false;
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const length = response.headers.has("content-encoding")
      ? 0
      : Number(response.headers.get("content-length"));

    await mkdir(dirname(path), { recursive: true });
    const handle = await open(partial, "w");
    const hash = createHash("sha256");
    let received = 0;
    try {
      for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
        watchdog.refresh();
        hash.update(chunk);
        await handle.appendFile(chunk);
        received += chunk.length;
        options.onDownload?.({ file, received, total: length || null });
      }
    } finally {
      await handle.close();
    }
    if (checksum && hash.digest("hex") !== checksum) throw new Error(`${file} does not match its checksum`);
    await rename(partial, path);
    return true;
  } finally {
    clearTimeout(watchdog);
    await rm(partial, { force: true });
  }
}
