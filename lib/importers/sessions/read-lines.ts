import { createReadStream } from "node:fs";
import { Decompress } from "fzstd";
import { type Fields, parseFields } from "./json-fields";
import type { ReadingFaults } from "./session-event";

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
/** Transcripts compress very well, so a larger piece could unpack to more than we want in memory. */
const PACKED_PIECE_BYTES = 512;
const MAX_LINE_BYTES = 32_000_000;
const NEWLINE = 10;

async function* readBytes(file: string): AsyncGenerator<Buffer> {
  const unpacked: Buffer[] = [];
  const unpacker = new Decompress((bytes) => unpacked.push(Buffer.from(bytes)));
  let isPacked: boolean | undefined;
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    isPacked ??= chunk.subarray(0, 4).equals(ZSTD_MAGIC);
    if (!isPacked) yield chunk;
    for (let at = 0; isPacked && at < chunk.length; at += PACKED_PIECE_BYTES) {
      unpacker.push(new Uint8Array(chunk.subarray(at, at + PACKED_PIECE_BYTES)));
      yield* unpacked.splice(0);
    }
  }
  if (isPacked) unpacker.push(new Uint8Array(), true);
  yield* unpacked;
}

/** A file's lines, plain or zstd, one in memory at a time. An outsize line is counted as bad. */
export async function* readLines(file: string, faults: ReadingFaults): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let size = 0;
  const keep = (part: Buffer) => {
    size += part.length;
    if (size > MAX_LINE_BYTES) parts = [];
    else parts.push(part);
  };
  const take = () => {
    if (size > MAX_LINE_BYTES) faults.badLines++;
    const line = Buffer.concat(parts).toString();
    parts = [];
    size = 0;
    return line.slice(line.startsWith("\uFEFF") ? 1 : 0, line.endsWith("\r") ? -1 : undefined);
  };
  try {
    for await (const chunk of readBytes(file)) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        keep(chunk.subarray(start, end));
        start = end + 1;
        yield take();
      }
      keep(chunk.subarray(start));
    }
  } catch (error) {
    const cause = error instanceof Error ? error.message.split(",")[0] : String(error);
    faults.unreadable.push({ where: file, reason: `could not be read to its end (${cause})` });
  }
  if (size > 0) yield take();
}

export async function* readRecords(file: string, faults: ReadingFaults): AsyncGenerator<Fields> {
  for await (const line of readLines(file, faults)) {
    const record = parseFields(line);
    if (record) yield record;
    else if (line.trim() !== "") faults.badLines++;
  }
}
