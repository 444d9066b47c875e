import { jsonLinesAs } from "@/lib/base/files/jsonl";
import { type RepoFile, setFile } from "@/lib/base/files/layout";
import { readBytesIfPresent, untilChanged } from "@/lib/base/files/read";
import { type LabelEvent, labelEventSchema } from "./case-schema";
import { inTimeOrder, type LabelLine } from "./resolve-label";

interface LabelFile {
  bytes: Buffer;
  lastLine: number;
  lines: Map<string, LabelLine[]>;
  events: Map<string, LabelEvent[]>;
}

/** Labelling only adds lines, so when the earlier bytes are intact only the new ones are parsed. */
function readLabelFile(file: RepoFile, earlier?: LabelFile): LabelFile {
  const bytes = readBytesIfPresent(file.path) ?? Buffer.alloc(0);
  const isAppended =
    earlier?.bytes.at(-1) === 10 && earlier.bytes.equals(bytes.subarray(0, earlier.bytes.length));
  const kept = isAppended ? earlier : undefined;
  const added = bytes.subarray(kept?.bytes.length ?? 0);
  // Parsed in full before anything is kept, so that a faulty line leaves the earlier reading whole.
  const fresh = [...jsonLinesAs(labelEventSchema, added, file.name, (kept?.lastLine ?? 0) + 1)];

  const lines = kept?.lines ?? new Map<string, LabelLine[]>();
  for (const line of fresh) {
    const own = lines.get(line.value.case) ?? [];
    if (!own.some(({ text }) => text === line.text)) lines.set(line.value.case, [...own, line]);
  }
  const events = new Map(kept?.events);
  for (const id of new Set(fresh.map(({ value }) => value.case)))
    events.set(id, inTimeOrder(lines.get(id) ?? []));

  let lastLine = kept?.lastLine ?? 0;
  for (let at = added.indexOf(10); at >= 0; at = added.indexOf(10, at + 1)) lastLine++;
  return { bytes, lastLine, lines, events };
}

/** Each case's label events, oldest first. A case's list stays the same object for as long as it gains nothing. */
export function readLabelEvents(repo: string, set: string): ReadonlyMap<string, LabelEvent[]> {
  const file = setFile(repo, set, "labels.jsonl");
  return untilChanged<LabelFile>(file, (earlier) => readLabelFile(file, earlier)).events;
}
