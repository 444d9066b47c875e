import type { LanguageDefinition, PatternPlace } from "./languages/language";
import { descendants, type SyntaxNode } from "./syntax-node";

/** A pattern as ast-grep takes one that cannot stand alone: the first node of the type `selector` in `context`. */
export interface Reading {
  context: string;
  selector: string;
}

/** Lends the tree of a text to `read`. */
export type Parse = <T>(text: string, read: (root: SyntaxNode) => T) => T;

const WILDCARD = /^\${1,3}[A-Z_][A-Z_\d]*$|^\${3}$/;

/** The text that ast-grep parses, which is as long as the pattern. */
function withExpando(text: string, expando = "$"): string {
  return text.replace(/\$+(?=[A-Z_])|\${3}/g, (signs) => expando.repeat(signs.length));
}

/** A wildcard matches whatever it was parsed as, so it may stand where the grammar wants a whole statement. */
function isSound(node: SyntaxNode, context: string): boolean {
  if (!node.hasError || WILDCARD.test(context.slice(node.startIndex, node.endIndex))) return true;
  if (node.isMissing || node.isError) return false;
  return node.children.every((child) => child === null || isSound(child, context));
}

/** The node that is the pattern, or the pattern with the semicolon that its place gave it. */
function nodeOf(root: SyntaxNode, start: number, end: number, after: string): SyntaxNode | undefined {
  const node = root.namedDescendantForIndex(start, end);
  const ends = after.startsWith(";") ? [end, end + 1] : [end];
  return node?.parent && node.startIndex === start && ends.includes(node.endIndex) ? node : undefined;
}

/**
 * Each piece of syntax that a pattern can be. `os.Args` is a value in one place and a type in another,
 * and ast-grep by itself would take only the one that may stand at the top of a file.
 */
export function readingsOf(typed: string, language: LanguageDefinition, parse: Parse): Reading[] {
  const { patterns, nodeTypes } = language;
  // Several statements, with no brackets around them.
  const isSeries = (node: SyntaxNode): boolean =>
    nodeTypes.containers.includes(node.type) && node.firstChild?.isNamed === true;
  const pattern = patterns.respell?.(typed.trim()) ?? typed.trim();
  const readIn = ([before, after]: PatternPlace): Reading[] => {
    const context = before + pattern + after;
    return parse(withExpando(context, patterns.expando), (root) => {
      const node = nodeOf(root, before.length, before.length + pattern.length, after);
      if (!node || !isSound(root, context) || isSeries(node)) return [];
      return descendants(root, [node.type])[0]?.id === node.id ? [{ context, selector: node.type }] : [];
    });
  };
  const readings = patterns.placesFor(pattern).flatMap(readIn);
  return readings.filter(
    ({ selector }, index) => readings.findIndex((other) => other.selector === selector) === index,
  );
}
