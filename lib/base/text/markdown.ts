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
