import { type Command, parse, type SyntaxNode, type Word, type WordPart } from "unbash";

/** Stands for text that only running the command would tell. No argument can hold it. */
export const UNKNOWN = "\0";

export interface SimpleCommand {
  words: string[];
  /** What it would read from a file that the same script wrote, or from its input, which is "-". */
  read(file: string): string;
}

/** What a script has set so far. */
interface Shell {
  variables: Map<string, string>;
  files: Map<string, string>;
  commands: SimpleCommand[];
}

function textOfPart(part: WordPart, shell: Shell): string {
  switch (part.type) {
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.map((each) => textOfPart(each, shell)).join("");
    case "SimpleExpansion":
    case "ParameterExpansion":
      return shell.variables.get(part.text.replace(/^\$\{?|\}$/g, "")) ?? UNKNOWN;
    case "CommandExpansion":
      return part.script ? outputOf(part.script, shell).replace(/\n+$/, "") : UNKNOWN;
    default:
      return "value" in part ? part.value : UNKNOWN;
  }
}

function textOf({ parts, value }: Pick<Word, "parts" | "value">, shell: Shell): string {
  return parts ? parts.map((part) => textOfPart(part, shell)).join("") : value;
}

function inputOf({ redirects }: Command, shell: Shell): string | undefined {
  const given = redirects.findLast(({ type }) => type !== "Redirect");
  if (given?.type !== "HereDoc") return given?.target && textOf(given.target, shell);
  const { parts, text: written } = given.body;
  const value = given.delimiter?.quoted ? written : written.replace(/\\(?:([$`\\])|\n)/g, "$1");
  const text = textOf({ parts, value }, shell);
  return given.operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
}

function outputOfCommand(command: Command, shell: Shell, piped: string): string {
  for (const each of command.prefix) {
    if (each.type === "Assignment" && each.value.type === "Word")
      shell.variables.set(each.name, textOf(each.value, shell));
  }
  if (!command.name) return "";
  const words = [command.name, ...command.args].map((each) =>
    each.type === "Word" ? textOf(each, shell) : UNKNOWN,
  );
  const [program = "", ...args] = words;
  if (/(^|\/)(ba|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? ""))
    return outputOf(parse(args[1] ?? ""), shell);

  const files = new Map(shell.files).set("-", inputOf(command, shell) ?? piped);
  const read = (file: string): string => files.get(file) ?? UNKNOWN;
  shell.commands.push({ words, read });
  const output = program === "cat" && args.length < 2 ? read(args[0] ?? "-") : UNKNOWN;
  for (const each of command.redirects) {
    if (each.type === "Redirect" && each.target && /^>>?$/.test(each.operator) && !each.descriptor)
      shell.files.set(textOf(each.target, shell), each.operator === ">" ? output : UNKNOWN);
  }
  return output;
}

/** Only `cat` has an output that is known. */
function outputOf(node: SyntaxNode, shell: Shell, piped = UNKNOWN): string {
  if (node.type === "Command") return outputOfCommand(node, shell, piped);
  if (node.type === "Pipeline")
    return node.commands.reduce((input, each) => outputOf(each, shell, input), piped);
  const inner: SyntaxNode[] = Object.values(node)
    .flat()
    .filter((each) => typeof each === "object" && each !== null && "type" in each);
  return inner.map((each) => outputOf(each, shell)).join("");
}

/** The commands of a script in order, with their quotes and heredocs read. Nothing is run. */
export function commandsIn(script: string): SimpleCommand[] {
  const shell: Shell = { variables: new Map(), files: new Map(), commands: [] };
  outputOf(parse(script), shell);
  return shell.commands;
}
