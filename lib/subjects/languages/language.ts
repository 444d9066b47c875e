import type { SelectorName } from "../selectors";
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
  /** A function or a test takes in the parents of these types, such as `export`, if they hold no other. */
  wrappers: string[];
  /** And the siblings of these types that stand before it. */
  decorators: string[];
}

/** The nodes of these types, or those of them that `only` accepts. */
export interface NodePicker {
  types: string[];
  only?(node: SyntaxNode): boolean;
}

/** What defines a name that other code calls. */
export interface Definers {
  types: string[];
  /** Undefined for a node that defines nothing. */
  nameOf(node: SyntaxNode): string | undefined;
}

/** The words of a language's test libraries, where the common ones in `assertion-words.ts` would mislead. */
export interface AssertionWords {
  /** The name of a call, which the first three are matched against. */
  nameOf(call: SyntaxNode): string;
  asserting: RegExp;
  /** The libraries' own. Any other asserting call is the team's, and may read text. */
  standard: RegExp;
  /** The strings given to these are input, or a name. */
  takesNoText: RegExp;
  /** Code that reads text. */
  readsText: RegExp;
  /** Whether the argument at this place, among all that were given, is what a failure prints. */
  isMessage(name: string, place: number, given: readonly string[]): boolean;
  /** For one link of a chain such as `get("/")->assertOk()->assertSee("Hi")`, what it is called on. */
  receiverOfLink?(call: SyntaxNode): SyntaxNode | undefined;
  /** Whether the code still compiles without this statement. */
  isRemovable(statement: SyntaxNode): boolean;
}

/** The code before and after a pattern that makes a whole file of it. */
export type PatternPlace = [before: string, after: string];

export interface LanguageDefinition {
  name: string;
  /** In lower case, the usual one first. */
  extensions: [string, ...string[]];
  /** `tree-sitter-GRAMMAR.wasm`, loaded when a file first needs it. */
  grammar: string;
  /** Pasted code that has no path is tried as this language. */
  isGuessedForPastes: boolean;
  /** Blanks what the grammar stumbles on. Every offset stays, and subjects are cut from the real source. */
  forParser?(source: string): string;
  nodeTypes: NodeTypes;
  functions: Definers;
  definitions: {
    /** What can be called and is no function, such as a custom matcher. */
    others?: Definers;
    /** A method may be called by its name alone. */
    callsByBareName?: boolean;
    /** A POSIX extended expression for git. It must match, name included, on the line where a definition starts. */
    grep: string;
  };
  selectors: Record<SelectorName, NodePicker>;
  patterns: {
    /** The letter that stands in for `$` in a pattern, where a name cannot start with one. */
    expando?: string;
    /** Where a pattern may stand. It matches as whatever it is in each place where it parses. */
    placesFor(pattern: string): PatternPlace[];
    /** Rewrites what ast-grep would misread. */
    respell?(pattern: string): string;
  };
  /** Files in which a piece of code may stand, as a member, a statement or a clause. The likeliest is first. */
  filesAround(code: string): string[];
  tests: {
    /** The node types that `isTest` is asked about. */
    types: string[];
    /** `names` are further calls that declare a test: the rubric's, and those that `aliasesIn` gives. */
    isTest(node: SyntaxNode, names: ReadonlySet<string>): boolean;
    /** A test that has no body, only a matcher. */
    isOneLineMatcher?(node: SyntaxNode): boolean;
    /** The names under which a file declares its tests. */
    aliasesIn?(root: SyntaxNode, names: readonly string[]): string[];
    /** What stands above a test and makes it one, if that is no decorator. */
    markAbove?(node: SyntaxNode): SyntaxNode | undefined;
    /** A pasted case may be the body of a test, without the lines that make it one. */
    around(body: string): string;
    /** Where projects keep tests that drive a page, tests that make requests, and any tests. */
    globs: { page: string[]; request: string[]; any: string[] };
  };
  assertions: {
    /** The field of a call that names what is called. */
    calleeField: string;
    /** Null where the common words serve. */
    words: AssertionWords | null;
    /** What starts a line that goes with the assertion under or before it: a comment, or an attribute. */
    asideStart: RegExp;
    /** What must stand in a block that has lost all its statements. */
    emptyBlock: string;
    /** Mends one thing that removing assertions broke. Undefined when nothing is left to mend. */
    mendOne?(root: SyntaxNode, code: string): string | undefined;
  };
}
