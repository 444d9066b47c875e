import { Argument, type Command } from "commander";
import { define } from "../define";

export function addCaseCommands(program: Command): void {
  define(
    program,
    "cases <set>",
    { does: "list a set's cases with their ids and labels", example: "cases ui --json" },
    async () => (await import("../cases")).cases,
  );

  define(
    program,
    "label <set> <case>",
    {
      does: "label one case, or withdraw your label",
      example: 'label ui 3f9a1c0b7e21 fail --note "checks only the path"',
    },
    async () => (await import("../label")).label,
  )
    .addArgument(new Argument("<label>").choices(["pass", "fail", "clear"]))
    .option("--note <text>", "why");
}
