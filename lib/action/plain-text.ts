// Paths, titles and code come from whoever opened the pull request.

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}

/** A code span, in which GitHub makes no markup, link or mention. It is not safe in a table. */
export function asCode(text: string): string {
  const line = text.replace(/[\r\n]+/g, " ");
  const fence = fenceFor(line, 1);
  const pad = fence.length > 1 || line === "" ? " " : "";
  return `${fence}${pad}${line}${pad}${fence}`;
}

export function asBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}text\n${text.trimEnd()}\n${fence}`;
}

/** The runner obeys a line that opens with `::`, and `##[` wherever it stands. */
export function asLog(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => (/^[\s\u0085]*::/.test(line) ? `| ${line}` : line).replaceAll("##[", "## ["))
    .join("\n");
}
