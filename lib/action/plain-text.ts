// Paths, titles and code come from whoever opened the pull request.

/** The runner obeys a line that opens with `::`, and `##[` wherever it stands. */
export function asLog(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => (/^[\s\u0085]*::/.test(line) ? `| ${line}` : line).replaceAll("##[", "## ["))
    .join("\n");
}
