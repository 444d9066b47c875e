import { isCollection, isMap, isNode, isPair, isScalar, parseDocument, stringify } from "yaml";
import { RubricError } from "@/lib/base/errors";
import { isBlockEnd, withBlock } from "./marked-block";

/** Where a node's last value ends, before any comment that follows. */
function endOf(node: unknown): number {
  if (isPair(node)) return Math.max(endOf(node.key), endOf(node.value));
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1));
  return isNode(node) ? (node.range?.[1] ?? 0) : 0;
}

const nested = (path: readonly string[], value: unknown) =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

/** Adds entries to the map or list at `path` as lines of their own, so that every other byte stays. */
export function withYamlBlock(text: string, name: string, path: readonly string[], entries: object): string {
  const linesOf = (rest: readonly string[]) =>
    stringify(nested(rest, entries), { lineWidth: 0 }).trimEnd().split("\n");
  const byHand = () =>
    new RubricError(
      "input",
      `${name} cannot be extended as it is written. Add this to it, and install again:\n${linesOf(path).join("\n")}`,
    );
  const document = parseDocument(text);
  if (document.errors.length > 0) throw byHand();

  let node: unknown = document.contents;
  let depth = 0;
  let keyOffset = -1;
  for (; depth < path.length && isMap(node) && !node.flow; depth++) {
    const pair = node.items.find(({ key }) => isScalar(key) && key.value === path[depth]);
    if (!pair) break;
    keyOffset = isNode(pair.key) ? (pair.key.range?.[0] ?? 0) : 0;
    node = pair.value;
  }

  const lines = text.split("\n");
  const linesThrough = (offset: number) => text.slice(0, offset).split("\n").length;
  const indentAt = (offset: number) => /^ */.exec(lines[linesThrough(offset) - 1] ?? "")?.[0] ?? "";
  let after = lines.at(-1) === "" ? lines.length - 1 : lines.length;
  let indent = "";
  if (isCollection(node) && !node.flow) {
    after = linesThrough(endOf(node) - 1);
    indent = indentAt(node.range?.[0] ?? 0);
    if (isBlockEnd(lines[after] ?? "")) after++;
  } else if (keyOffset >= 0) {
    after = linesThrough(keyOffset);
    indent = `${indentAt(keyOffset)}  `;
  }
  const edited = withBlock(text, after, linesOf(path.slice(depth)), indent);
  if (parseDocument(edited).errors.length > 0) throw byHand();
  return edited;
}
