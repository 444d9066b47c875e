import type { SyntaxNode } from "../syntax-node";

/** Names of node types in one grammar. */
interface NodeTypes {
  comments: string[];
  /** Where a search for the statement under a comment stops: these may begin where their first child does. */
  containers: string[];
  /** Each child of one of these is a whole statement. */
  statementLists: string[];
  /** Whatever may be an assertion. */
  calls: string[];
  blocks: string[];
  strings: string[];
}

export interface LanguageDefinition {
  name: string;
  /** In lower case, the usual one first. */
  extensions: [string, ...string[]];
  /** `tree-sitter-GRAMMAR.wasm`, loaded when a file first needs it. */
  grammar: string;
  /** Pasted code that has no path is tried as this language. */
  isGuessedForPastes: boolean;
  nodeTypes: NodeTypes;
  tests: {
    /** The node types that `isTest` is asked about. */
    types: string[];
    isTest(node: SyntaxNode): boolean;
    /** A pasted case may be the body of a test, without the lines that make it one. */
    around(body: string): string;
    /** Where projects keep tests that drive a page, tests that make requests, and any tests. */
    globs: { page: string[]; request: string[]; any: string[] };
  };
  assertions: {
    /** The field of a call that names what is called. */
    calleeField: string;
    /** What must stand in a block that has lost all its statements. */
    emptyBlock: string;
    /** Mends one thing that removing assertions broke. Undefined when nothing is left to mend. */
    mendOne?(root: SyntaxNode, code: string): string | undefined;
  };
}
