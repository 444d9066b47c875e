import { descendants, type SyntaxNode } from "../syntax-node";

const named = (node: SyntaxNode | null) =>
  node ? descendants(node, ["identifier"]).filter(({ text }) => text !== "_") : [];

/**
 * Go refuses a variable that is never read, and a removed check may have been its only reader.
 * Gives the code with the first such name blanked, or undefined if there is none.
 */
export function blankUnreadVariable(root: SyntaxNode, code: string): string | undefined {
  for (const declaration of descendants(root, ["short_var_declaration", "range_clause", "var_declaration"])) {
    const scope = declaration.parent;
    if (!scope || scope.type === "source_file") continue;
    const left = declaration.childForFieldName("left");
    const names = named(left ?? declaration.firstNamedChild?.childForFieldName("name") ?? null);
    const later = named(scope).filter(({ startIndex }) => startIndex >= declaration.endIndex);
    const unread = names.find(({ text }) => !later.some((use) => use.text === text));
    if (!unread) continue;
    const rest = code.slice(unread.endIndex);
    // `:=` needs a new name on its left.
    return `${code.slice(0, unread.startIndex)}_${left && names.length === 1 ? rest.replace(":=", "=") : rest}`;
  }
  return undefined;
}
