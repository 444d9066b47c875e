import type { Label } from "@/lib/base/files/label-schema";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import type { Candidate } from "@/lib/cases/add-cases";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import type { RowChange } from "../found-cases";
import type { RowCase } from "./row-case";

export interface Sheet {
  name: string;
  isExport: boolean;
  hasLabels: boolean;
  hasNotes: boolean;
}

type Said = NonNullable<Candidate["labels"]>;

const wordFor = (label: Label | null) => ({ pass: "good", fail: "bad", none: "no label" })[label ?? "none"];

/**
 * What a row says of a case that the set has. An empty cell withdraws only what this very sheet may have said before,
 * and an edit to an export is the sheet's word, whoever had labelled the case.
 */
export function rowChanges(
  row: RowCase,
  known: LabelledCase,
  sheet: Sheet,
): { labels: Said; changes: RowChange[] } {
  const [given] = row.labels ?? [];
  if (given?.suggested) return { labels: [given], changes: [] };
  const { id, label: standing, source } = known.row;
  const opinionOf = (wanted?: string) =>
    known.opinions.find((each) => each.source === wanted && !each.suggested);
  const isOwn = sheet.isExport || known.origin.file === sheet.name;
  const label = given?.label ?? null;
  const written = given?.note ?? row.case.note;
  const emptied = sheet.isExport ? row.exportedSource : isOwn && sheet.hasLabels ? "file" : undefined;
  const withdrawn = label === null ? opinionOf(emptied)?.source : undefined;
  const isNoteEmptied =
    isOwn && sheet.hasNotes && !withdrawn && (sheet.isExport || !!opinionOf("file")?.note);
  const note = written === undefined ? (isNoteEmptied ? "" : undefined) : maskSecrets(written);
  const isNewLabel = label !== null && label !== standing;
  const isNewNote = note !== undefined && note !== (known.note ?? "").trim();

  const at = { where: row.where, case: id };
  const changes: RowChange[] = [];
  if (isNewLabel || withdrawn) {
    const change = `label: ${wordFor(opinionOf(withdrawn)?.label ?? standing)} → ${wordFor(label)}`;
    changes.push({ ...at, change, isOutranked: (withdrawn ?? source) === "person" });
  }
  if (isNewNote) changes.push({ ...at, change: `note: ${note || "deleted"}`, isOutranked: !!known.ownNote });

  const earlier = opinionOf("file");
  const asSheet = {
    source: "file",
    note: note ?? earlier?.note,
    pinned: given?.pinned ?? earlier?.pinned,
  } as const;
  const labels: Said = [];
  if (withdrawn && withdrawn !== "person" && withdrawn !== "file")
    labels.push({ label: null, source: withdrawn });
  if (label && (!sheet.isExport || isNewLabel))
    labels.push({
      ...asSheet,
      label,
      source: given && !opinionOf(given.source) && !standing ? given.source : "file",
    });
  else if (withdrawn === "file") labels.push({ label: null, source: "file", note });
  else if (isNewNote) labels.push({ ...asSheet, label: earlier?.label ?? null });
  return { labels, changes };
}
