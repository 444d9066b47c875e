import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  parseDocument,
} from "yaml";
import type * as z from "zod";
import { RubricError, toRubricError } from "@/lib/base/errors";
import { MAX_DEPTH, SIZE_LIMITS, tooDeep, tooLarge } from "./limits";
import { refuseConflictMarkers } from "./read";
import { validate } from "./validate";

/** Where the deepest part of `path` that exists begins. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    const start = pair ? pair.key : isSeq(node) && typeof step === "number" ? node.items[step] : undefined;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}

/** Before the document is built, which takes a stack frame for each level. */
function refuseDeepNesting(text: string, name: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document and the scalar in hand.
    if (parser.stack.length > MAX_DEPTH + 2)
      throw tooDeep(`${name}:${text.slice(0, parser.offset).split("\n").length}`);
  }
}

export function parseYaml<Schema extends z.ZodType>(
  text: string,
  name: string,
  schema: Schema,
  newestFormat?: number,
): z.output<Schema> {
  if (Buffer.byteLength(text) > SIZE_LIMITS.yaml)
    throw tooLarge(name, SIZE_LIMITS.yaml, "Remove what is no longer used.");
  refuseConflictMarkers(text, name);
  refuseDeepNesting(text, name);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
  const placeAt = (offset: number) => `${name}:${Math.max(1, lineCounter.linePos(offset).line)}`;

  const [fault] = document.errors;
  if (fault) {
    throw new RubricError(
      "input",
      `${placeAt(fault.pos[0])}: this is not valid YAML (${fault.message}). Check the indentation, and put quotes round text that holds ":" or starts with a symbol.`,
    );
  }

  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (error) {
    const reason = toRubricError(error).message;
    if (reason.includes("alias count"))
      throw new RubricError("input", `${name}: its aliases repeat a value too often. Write the values out.`);
    throw new RubricError("input", `${name}: ${reason}. Put quotes round text that starts with "*".`);
  }
  return validate(schema, value, (path) => placeAt(offsetOf(document, path)), newestFormat);
}
