const CHARS_AROUND = 80;

/** Byte for byte, except that CRLF equals LF: git rewrites line ends when it checks a file out. */
export function firstDifference(expected: Buffer, actual: Buffer): { line: number; text: string } | null {
  const linesOf = (bytes: Buffer) =>
    bytes
      .toString("latin1")
      .replaceAll("\r\n", "\n")
      .split(/(?<=\n)/);
  const [wanted, got] = [linesOf(expected), linesOf(actual)];
  const at = (wanted.length > got.length ? wanted : got).findIndex(
    (_, index) => wanted[index] !== got[index],
  );
  if (at < 0) return null;

  const [one = "", other = ""] = [wanted[at], got[at]];
  let column = 0;
  while (column < one.length && one[column] === other[column]) column++;
  const excerpt = (line: string) => {
    const part = line.slice(Math.max(0, column - CHARS_AROUND), column + CHARS_AROUND);
    // Quoted, so that a space or a missing newline shows.
    return line === "" ? "(the end)" : JSON.stringify(Buffer.from(part, "latin1").toString());
  };
  return { line: at + 1, text: `expected ${excerpt(one)}\nactual   ${excerpt(other)}` };
}
