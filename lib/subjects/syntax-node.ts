import type * as TreeSitter from "@vscode/tree-sitter-wasm";

export type SyntaxNode = TreeSitter.Node;

/** Only a branch with enough nodes can be that deep, so nearly all of a tree is passed over. */
export function isDeeperThan(root: SyntaxNode, limit: number): boolean {
  let level = [root];
  for (let room = limit; level.length > 0; room--) {
    if (room === 0) return true;
    level = level
      .filter((node) => node.descendantCount > room)
      .flatMap((node) => node.namedChildren.filter((child) => child !== null));
  }
  return false;
}

export function descendants(root: SyntaxNode, types: string[]): SyntaxNode[] {
  return root.descendantsOfType(types).filter((node) => node !== null);
}

export function fieldText(node: SyntaxNode, name: string): string {
  return node.childForFieldName(name)?.text ?? "";
}

/** What stands on a line before an offset. */
export function lineBefore(source: string, offset: number): string {
  return offset === 0 ? "" : source.slice(source.lastIndexOf("\n", offset - 1) + 1, offset);
}

/** The same for a node, with no search, which would be slow in a long line. */
export function textBefore(source: string, node: SyntaxNode): string {
  return source.slice(node.startIndex - node.startPosition.column, node.startIndex);
}

/** The source from a node on, less the indentation of its first line, so that nesting does not change a subject. */
export function excerpt(source: string, first: SyntaxNode, end = first.endIndex): string {
  const indent = /^[ \t]*/.exec(textBefore(source, first))?.[0] ?? "";
  return source
    .slice(first.startIndex, end)
    .split("\n")
    .map((line, index) => (index > 0 && line.startsWith(indent) ? line.slice(indent.length) : line))
    .join("\n")
    .trimEnd();
}

/** The last name in `this.cart.total` or `$total`. */
export function lastNameIn(text: string): string | undefined {
  return /[\p{L}\p{N}_$]*[\p{L}\p{N}_][?!]?(?=\W*$)/u.exec(text.slice(-200))?.[0].replace(/^\$/, "");
}

/** Whether one of the names is this one, or its last part. Any language's separator counts as a dot. */
export function isAmong(names: ReadonlySet<string>, qualified: string): boolean {
  return (
    names.size > 0 &&
    (names.has(qualified.replace(/::|\\|->/g, ".")) || names.has(lastNameIn(qualified) ?? ""))
  );
}

/** For a declaration that has a body, and so is no mere signature. */
export function declaredName(node: SyntaxNode): string | undefined {
  return node.childForFieldName("body") ? fieldText(node, "name") || undefined : undefined;
}

/** For an assignment, under any grammar's names for its sides, whose value is of one of these types, or passes this check. */
export function assignedName(
  node: SyntaxNode,
  wanted: readonly string[] | ((value: SyntaxNode) => boolean),
): string | undefined {
  const given = node.childForFieldName("value") ?? node.childForFieldName("right") ?? node.lastNamedChild;
  const value = given?.type === "expression_list" ? given.firstNamedChild : given;
  if (!value || !(typeof wanted === "function" ? wanted(value) : wanted.includes(value.type)))
    return undefined;
  return lastNameIn(
    ["name", "left", "key", "pattern"].map((field) => fieldText(node, field)).find(Boolean) ?? "",
  );
}

/** The unbroken run of siblings of these types that leads up to a node, the nearest first. */
export function siblingsBefore(node: SyntaxNode, types: readonly string[]): SyntaxNode[] {
  const run: SyntaxNode[] = [];
  for (
    let each = node.previousNamedSibling;
    each && types.includes(each.type);
    each = each.previousNamedSibling
  )
    run.push(each);
  return run;
}
