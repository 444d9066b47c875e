import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { buildProgram } from "./program";

const family = (command) => [command, ...command.commands.flatMap(family)];
const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : "rubric");

function helpOf(command) {
  let text = "";
  command.configureOutput({ writeOut: (piece) => (text += piece) }).outputHelp();
  return text;
}

/** The command that a line would run, with its words split by a real shell. Throws if it does not parse. */
function commandRunBy(line) {
  const script = `set -f; printf '%s\\n' ${line.replace(/ < \S+$/, "")}`;
  const words = execFileSync("sh", ["-c", script], { encoding: "utf8" }).trimEnd().split("\n");
  const program = buildProgram();
  let reached: string | undefined;
  for (const command of family(program)) {
    command.configureOutput({ writeErr: () => undefined });
    if (command.commands.length > 0 && command.name() !== "judges") continue;
    command.action(() => {
      reached = nameOf(command);
    });
  }
  program.parse(words.slice(1), { from: "user" });
  return reached;
}

test.for(family(buildProgram()).map((command) => [nameOf(command), command]))(
  "%s --help has an example of itself that parses",
  ([name, command]) => {
    const examples = /^Example:\n((?: {2}rubric .*\n)+)/m.exec(helpOf(command))?.[1].trim().split(/\n +/);
    expect(examples?.length).toBeGreaterThan(0);
    for (const example of examples) expect(`${commandRunBy(example)} `).toMatch(new RegExp(`^${name} `));
  },
);

test.for(["rubric run", "rubric run ui --fast", "rubric release ui --mode loud", "rubric doctor now"])(
  "an example such as `%s` would be caught",
  (line) => expect(() => commandRunBy(line)).toThrow(/^error: /),
);

test("every command stands under a heading, in the order of the work, within 80 columns", () => {
  const program = buildProgram();
  const help = helpOf(program);
  expect(program.commands.filter((command) => !command.helpGroup()).map(nameOf)).toEqual([]);
  expect(help).toMatch(/Start:\n {2}open .* {2}import .* {2}run .* {2}publish .* {2}install .*Monitor:/s);
  expect(help.split("\n").filter((line) => line.length > 80)).toEqual([]);
});
