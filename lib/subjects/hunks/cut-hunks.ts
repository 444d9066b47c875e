import type { State, Subject } from "../state";
import { movedLines } from "./moved-lines";
import { type PatchLine, stretchesOf } from "./patch-lines";

/** With no line numbers, so that an edit higher up in the file leaves a hunk the same subject. */
const HUNK_HEADER = "@@ ... @@";
const LINES_AROUND = 3;

const isChanged = (line: PatchLine | undefined): boolean => line !== undefined && line.sign !== " ";

/** Up to three unchanged lines, which stop at the next run. */
function unchangedStart(lines: PatchLine[]): PatchLine[] {
  const changed = lines.findIndex(isChanged);
  return changed < 0 ? lines : lines.slice(0, changed);
}

function hunksIn(path: string, lines: PatchLine[]): Subject[] {
  const hunks: Subject[] = [];
  for (let start = 0; start < lines.length; start++) {
    if (!isChanged(lines[start]) || isChanged(lines[start - 1])) continue;
    let end = start;
    while (isChanged(lines[end])) end++;
    const run = lines.slice(start, end);
    if (run.every(({ text }) => text.trim() === "")) continue;
    const shown = [
      ...unchangedStart(lines.slice(Math.max(0, start - LINES_AROUND), start).reverse()).reverse(),
      ...run,
      ...unchangedStart(lines.slice(end, end + LINES_AROUND)),
    ];
    const written = run.filter(({ sign, text }) => sign === "+" && text.trim() !== "");
    const line = (written[0] ?? run[0])?.number ?? 1;
    const diff = [HUNK_HEADER, ...shown.map(({ sign, text }) => sign + text)].join("\n");
    hunks.push({ state: { path, diff }, line, endLine: written.at(-1)?.number ?? line });
  }
  return hunks;
}

/** Each run of changed lines. Lines that only moved count as unchanged, and a deleted file has none. */
export function cutHunks(patch: string): Subject[] {
  const stretches = stretchesOf(patch);
  const moved = movedLines(stretches.flatMap(({ lines }) => lines));
  return stretches.flatMap(({ path, isDeletedFile, lines }) => {
    const own = lines.flatMap((line): PatchLine[] => {
      if (!moved.has(line)) return [line];
      return line.sign === "+" ? [{ ...line, sign: " " }] : [];
    });
    return isDeletedFile ? [] : hunksIn(path, own);
  });
}

export function isHunk({ diff }: State): boolean {
  return diff?.startsWith(`${HUNK_HEADER}\n`) ?? false;
}

/** For a reader that cannot tell a plus from a minus. Other lines are emptied, so each keeps its number. Method 1's scores rest on it. */
export function withAddedLinesAlone(state: State): State {
  return isHunk(state) ? { ...state, diff: (state.diff ?? "").replace(/(?<=\n)[^+\n][^\n]*/g, "") } : state;
}
