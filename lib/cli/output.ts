import { formatMegabytes, oneLine, plural } from "@/lib/base/text/format";
import type { ImportProgress } from "@/lib/importers/found-cases";
import type { Download } from "@/lib/judges/judge";
import type { RunProgress } from "@/lib/scoring/run";
import type { State } from "@/lib/subjects/state";
import { fieldsWithRole } from "@/lib/subjects/state-fields";

/** What a command gives back: the same facts for a program and for a person. */
export interface CommandOutput {
  json: object;
  text: string;
  warnings?: readonly string[];
  exitCode?: number;
}

/** Code and titles come from anyone, so they must not be able to steer the terminal. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function printError(text: string): void {
  endProgress();
  process.stderr.write(`${harmless(text)}\n`);
}

export function printOutput(
  { json, text, warnings = [], exitCode = 0 }: CommandOutput,
  asJson: boolean,
): void {
  endProgress();
  if (asJson) printJson(json);
  else if (text) process.stdout.write(`${harmless(text)}\n`);
  for (const warning of warnings) printError(`warning: ${oneLine(warning)}`);
  process.exitCode = exitCode;
}

let shownAt = Date.now();
let isLineOpen = false;

/** A bar that redraws itself on a terminal, and an occasional line in a log. */
export function showProgress(done: number, total: number | null, words: string): void {
  const { isTTY, columns } = process.stderr;
  if (Date.now() - shownAt < (isTTY ? 80 : 2000)) return;
  shownAt = Date.now();
  const filled = total ? Math.min(24, Math.floor((24 * done) / total)) : 0;
  const line = total ? `[${"#".repeat(filled).padEnd(24, "-")}] ${words}` : words;
  process.stderr.write(isTTY ? `\r${line.slice(0, (columns || 80) - 1)}\u001B[K` : `${line}\n`);
  isLineOpen = isTTY;
}

export function showDownload({ file, received, total }: Download): void {
  const size = formatMegabytes(received) + (total ? ` of ${formatMegabytes(total)}` : "");
  showProgress(received, total, `Downloading ${file}: ${size}`);
}

export function showRunProgress({ total, scored, errors, download }: RunProgress): void {
  if (download) showDownload(download);
  else
    showProgress(
      scored + errors,
      total,
      `${scored} of ${total} scored${errors ? `, ${plural(errors, "error")}` : ""}`,
    );
}

export function showImportProgress({ done, total, unit }: ImportProgress): void {
  showProgress(done, total, `${done}${total ? ` of ${total}` : ""} ${unit} read`);
}

function endProgress(): void {
  if (isLineOpen) process.stderr.write("\r\u001B[K");
  isLineOpen = false;
}

/** Rows of cells in aligned columns. */
export function textTable(rows: readonly string[][]): string {
  const widths = rows[0]?.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const lineOf = (row: string[]) =>
    row.map((cell, column) => oneLine(cell).padEnd(widths?.[column] ?? 0)).join("  ");
  return rows.map((row) => lineOf(row).trimEnd()).join("\n");
}

const STATE_LINES = 60;

/** A subject's title and text, indented, and cut where it is long. */
export function stateText(state: State, most = STATE_LINES): string {
  const lines = fieldsWithRole("title", "content").flatMap(
    (field) => state[field]?.trimEnd().split("\n") ?? [],
  );
  const rest = lines.length > most ? [`... and ${plural(lines.length - most, "more line")}`] : [];
  return [...lines.slice(0, most), ...rest].map((line) => `    ${line}`).join("\n");
}

/** Ctrl-C ends the work tidily; a second one ends the process. */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"])
    process.once(name, () => controller.abort(new Error("Cancelled.")));
  return controller.signal;
}
