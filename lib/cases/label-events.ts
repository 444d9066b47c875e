import { jsonLinesAs, readJsonl } from "@/lib/base/files/jsonl";
import { type RepoFile, setFile } from "@/lib/base/files/layout";
import { readBytesIfPresent, untilChanged } from "@/lib/base/files/read";
import { groupBy } from "@/lib/base/group-by";
import { type CaseEvent, type CaseHistory, historyOf, NO_LABEL } from "./case-history";
import { importLineSchema, type LabelEvent, labelEventSchema } from "./case-schema";
import { inTimeOrder, type LabelLine } from "./resolve-label";

interface Histories {
  written: ReadonlyMap<string, LabelEvent[]>;
  arrivals: ReadonlyMap<string, CaseEvent[]>;
  histories: Map<string, CaseHistory>;
  events: Map<string, LabelEvent[]>;
}

interface LabelFile {
  bytes: Buffer;
  lastLine: number;
  lines: Map<string, LabelLine[]>;
  written: Map<string, LabelEvent[]>;
  /** Worked out from this reading, or the one before it. */
  known?: Histories;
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
  const written = new Map(kept?.written);
  for (const id of new Set(fresh.map(({ value }) => value.case)))
    written.set(id, inTimeOrder(lines.get(id) ?? []));

  let lastLine = kept?.lastLine ?? 0;
  for (let at = added.indexOf(10); at >= 0; at = added.indexOf(10, at + 1)) lastLine++;
  return { bytes, lastLine, lines, written, known: kept?.known };
}

function readArrivals(repo: string, set: string): Histories["arrivals"] {
  const file = setFile(repo, set, "imports.jsonl");
  return untilChanged(file, () => {
    const arrivals = [...readJsonl(file, importLineSchema)].flatMap(({ value: { action, by, at, cases } }) =>
      cases.map((id): CaseEvent => ({ case: id, ...NO_LABEL, action, by, at, added: true })),
    );
    return groupBy(arrivals, (event) => event.case);
  });
}

function readLabels(repo: string, set: string): Histories {
  const file = setFile(repo, set, "labels.jsonl");
  const reading = untilChanged<LabelFile>(file, (earlier) => readLabelFile(file, earlier));
  const [{ written }, arrivals] = [reading, readArrivals(repo, set)];
  const known = reading.known?.arrivals === arrivals ? reading.known : undefined;
  if (known?.written === written) return known;

  const [histories, events] = [new Map(known?.histories), new Map(known?.events)];
  const changed = known
    ? [...written.keys()].filter((id) => known.written.get(id) !== written.get(id))
    : new Set([...arrivals.keys(), ...written.keys()]);
  for (const id of changed) {
    const all = [...(arrivals.get(id) ?? []), ...(written.get(id) ?? [])];
    const history = historyOf(all.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)));
    histories.set(id, history);
    events.set(id, history.events);
  }
  reading.known = { written, arrivals, histories, events };
  return reading.known;
}

/** A case's history stays the same object for as long as it gains nothing. */
export function readHistories(repo: string, set: string): ReadonlyMap<string, CaseHistory> {
  return readLabels(repo, set).histories;
}

/** Each case's label events that were not taken back, oldest first. */
export function readLabelEvents(repo: string, set: string): ReadonlyMap<string, LabelEvent[]> {
  return readLabels(repo, set).events;
}
