import { type Assertion, findAssertions } from "./find-assertions";
import { LANGUAGES, type Language } from "./languages";
import { lastPartOf } from "./node-subject";
import { placeInFile } from "./place-in-file";
import { lineBefore, type SyntaxNode } from "./syntax-node";
import { withSyntaxTree } from "./syntax-tree";

export type Mutation = { code: string; removed: string[] } | { skipped: string; detail?: string };

const BROKEN = { skipped: "no mutant, since it would not be valid code" };

interface Removal {
  start: number;
  end: number;
  filler: string;
}

function fillerOf(node: SyntaxNode, doomed: ReadonlySet<number>, language: Language): string {
  if (node.parent?.type === "arrow_function") return "{}";
  const { assertions, nodeTypes } = LANGUAGES[language];
  if (assertions.emptyBlock === "") return "";
  const statements =
    node.parent?.namedChildren.filter((each) => !nodeTypes.comments.includes(each?.type ?? "")) ?? [];
  const isEmptied = statements.every((each) => each && doomed.has(each.id));
  return isEmptied && statements[0]?.id === node.id ? assertions.emptyBlock : "";
}

/** A statement with lines of its own takes them along, and the comment that introduces it. */
function widen(cut: Removal, code: string, language: Language): Removal {
  const aside = `(?:${LANGUAGES[language].assertions.asideStart.source})`;
  const before = lineBefore(code, cut.start);
  const after = new RegExp(`^[ \\t;]*(?:${aside}.*)?(?:\\n|$)`).exec(code.slice(cut.end))?.[0];
  if (cut.filler) return cut;
  if (before.trim() || after === undefined) {
    return { ...cut, end: cut.end + (/^[ \t]*;? */.exec(code.slice(cut.end))?.[0].length ?? 0) };
  }
  let start = cut.start - before.length;
  const asideLine = new RegExp(`^\\s*${aside}`);
  while (start > 0 && asideLine.test(lineBefore(code, start - 1))) {
    start -= lineBefore(code, start - 1).length + 1;
  }
  return { start, end: cut.end + after.length, filler: "" };
}

/** Blank lines that a cut left doubled, or at the end of a block, would give the mutant away. */
function applyRemovals(code: string, removals: readonly Removal[]): string {
  return removals.reduceRight((text, { start, end, filler }) => {
    const [head, tail] = [text.slice(0, start) + filler, text.slice(end)];
    const isGap = head.endsWith("\n\n") && /^(\n|\s*(end\b|\}|$))/.test(tail);
    return (isGap ? head.slice(0, -1) : head) + tail;
  }, code);
}

async function mended(code: string, language: Language): Promise<string> {
  const { mendOne } = LANGUAGES[language].assertions;
  const next = mendOne && (await withSyntaxTree(language, code, (root) => mendOne(root, code)));
  return next === undefined ? code : mended(next, language);
}

function removalsOf(
  content: readonly Assertion[],
  root: SyntaxNode,
  code: string,
  language: Language,
): Removal[] {
  const doomed = new Set(content.map(({ node }) => node.id));
  const startOf = ({ node, receiver }: Assertion): number => receiver?.endIndex ?? node.startIndex;
  const removals: Removal[] = [];
  for (const assertion of content.toSorted((a, b) => startOf(a) - startOf(b))) {
    const { node, receiver } = assertion;
    const start = startOf(assertion);
    if (start < (removals.at(-1)?.end ?? 0)) continue;
    const cut = { start, end: lastPartOf(node, root).endIndex, filler: "" };
    removals.push(
      receiver ? cut : widen({ ...cut, filler: fillerOf(node, doomed, language) }, code, language),
    );
  }
  return removals;
}

async function mutateFile(code: string, language: Language, helpers: readonly string[]): Promise<Mutation> {
  const mutation = await withSyntaxTree(language, code, (root): Mutation => {
    if (root.hasError) return BROKEN;
    const content = findAssertions(root, LANGUAGES[language], helpers).filter(({ isContent }) => isContent);
    if (content.length === 0) return { skipped: "no mutant, since it has no content assertion" };
    const { words } = LANGUAGES[language].assertions;
    if (words && content.some(({ node, receiver }) => !receiver && !words.isRemovable(node))) return BROKEN;
    const rest = applyRemovals(code, removalsOf(content, root, code, language));
    return { code: code.endsWith("\n") ? rest : rest.trimEnd(), removed: content.map(({ text }) => text) };
  });
  if ("skipped" in mutation) return mutation;

  mutation.code = await mended(mutation.code, language);
  return withSyntaxTree(language, mutation.code, (root) => {
    if (root.hasError || mutation.code.trim() === "") return BROKEN;
    const left = findAssertions(root, LANGUAGES[language], helpers).find(
      ({ isContent, unknownCall }) => isContent || unknownCall,
    );
    if (!left) return mutation;
    return {
      skipped: "no mutant, since a helper may still check content (name it as an assertion if it does)",
      detail: left.unknownCall,
    };
  });
}

/** A test, or a file of them, without its content assertions. */
export async function mutateTest(
  code: string,
  language: Language,
  helpers: readonly string[],
): Promise<Mutation> {
  const { source, before, after } = await placeInFile(code, language);
  const mutation = await mutateFile(source, language, helpers);
  if ("skipped" in mutation) return mutation;
  const rest = mutation.code.slice(before.length, mutation.code.length - after.length);
  return rest.trim() === "" ? BROKEN : { ...mutation, code: rest };
}
