import { isDeepStrictEqual } from "node:util";
import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, type YAMLSeq } from "yaml";

import { isRecord } from "./is-record";

const identityOf = (item: unknown): unknown => (isRecord(item) && "id" in item ? item.id : item);

/** Each item keeps its node, and so its comments: by identity, or by position when edited in place. */
function mergeItems(document: Document, node: YAMLSeq, before: unknown[], after: unknown[]): unknown[] {
  const [first] = node.items;
  if (node.commentBefore && isNode(first)) {
    // The parser gives the comment above the first item to the list.
    first.commentBefore = [node.commentBefore, first.commentBefore].filter(Boolean).join("\n");
    node.commentBefore = null;
  }
  const unused = new Set(before.keys());
  const take = (index: number | undefined) =>
    index !== undefined && unused.delete(index) ? index : undefined;
  return after
    .map((item) =>
      take([...unused].find((at) => isDeepStrictEqual(identityOf(before[at]), identityOf(item)))),
    )
    .map((at, position) => at ?? (before.length === after.length ? take(position) : undefined))
    .map((at, position) =>
      at === undefined
        ? document.createNode(after[position])
        : merge(document, node.items[at], before[at], after[position]),
    );
}

function merge(document: Document, node: unknown, before: unknown, after: unknown): unknown {
  if (isNode(node) && isDeepStrictEqual(before, after)) return node;
  if (isMap(node) && isRecord(before) && isRecord(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      if (isDeepStrictEqual(before[key], after[key])) continue;
      if (after[key] === undefined) node.delete(key);
      else node.set(key, merge(document, node.get(key, true), before[key], after[key]));
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    node.items = mergeItems(document, node, before, after);
    return node;
  }
  if (isScalar(node) && typeof after === "string" && typeof node.value === "string") {
    node.value = after;
    return node;
  }
  const fresh = document.createNode(after);
  if (isNode(node)) Object.assign(fresh, { comment: node.comment, commentBefore: node.commentBefore });
  return fresh;
}

/**
 * Applies the difference between two values to YAML text. Comments stay, and so does the absence
 * of a key whose default did not change.
 */
export function editYaml(text: string, before: unknown, after: unknown): string {
  const document: Document = parseDocument(text);
  merge(document, document.contents, before, after);
  const edited = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return text.includes("\r\n") ? edited.replace(/\r?\n/g, "\r\n") : edited;
}
