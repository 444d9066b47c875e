import type { CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import * as z from "zod";
import { buildProgram } from "@/lib/cli/program";
import { rubricSchema } from "@/lib/rubrics/rubric-schema";
import { releaseSchema } from "@/lib/rubrics/version-schema";

export const REFERENCE_FILE = "docs/reference.md";

const OPENING = `<!-- "npm run schemas" writes this page from the commands and the schemas. -->

# Commands and settings

\`rubric COMMAND --help\` gives an example of each command. All take \`--repo DIR\` and [\`--json\`](json.md).
Exit codes: 0 fine; 1 rejected or refused; 2 bad usage, config or input; 3 could not finish.`;

const code = (text: string) => `\`${text}\``;
const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

function flagOf({ flags, argChoices }: Option): string {
  return code(argChoices ? flags.replace(/<.*>/, argChoices.join("|")) : flags);
}

function optionLine(option: Option): string {
  const { description, defaultValue } = option;
  const hasDefault = ["string", "number"].includes(typeof defaultValue);
  return `- ${flagOf(option)}: ${description}${hasDefault ? ` (default: ${defaultValue})` : ""}`;
}

/** A flag that an earlier command has in the very same words is only named. */
function commandSections(parent: CommandUnknownOpts, path: string, explained: Set<string>): string[] {
  return parent.commands.flatMap((command) => {
    const name = `${path}${command.name()}`;
    const options = command.options.filter(({ hidden }) => !hidden);
    const repeated = options.filter((option) => explained.has(optionLine(option)));
    const lines = options.filter((option) => !repeated.includes(option)).map(optionLine);
    for (const line of lines) explained.add(line);
    if (repeated.length > 0)
      lines.push(`- As above: ${repeated.map(({ long = "" }) => code(long)).join(", ")}`);
    const usage = command.registeredArguments.map((each) => {
      const word = `${each.argChoices?.join("|") ?? each.name()}${each.variadic ? "..." : ""}`;
      return each.required ? `<${word}>` : `[${word}]`;
    });
    const isOnlyGroup = command.commands.length > 0 && options.length === 0;
    const own = [
      `### ${code([name, ...usage].join(" "))}`,
      sentence(command.description()),
      lines.join("\n"),
    ];
    return [...(isOnlyGroup ? [] : own.filter(Boolean)), ...commandSections(command, `${name} `, explained)];
  });
}

function keyLines(schema: z.ZodType): string {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: "input" });
  return Object.entries(properties)
    .flatMap(([key, value]) => {
      if (typeof value === "boolean" || !value.description) return [];
      const parts = value.enum ?? Object.keys(value.properties ?? {});
      const shown = JSON.stringify(value.default ?? []);
      return [
        `- ${code(key)}: ${value.description}`,
        parts.length > 0 && `${value.enum ? "One of" : "Keys:"} ${parts.map(String).map(code).join(", ")}.`,
        required.includes(key) && "Required.",
        !["[]", "{}"].includes(shown) && `Default: ${code(shown)}.`,
      ]
        .filter(Boolean)
        .join(" ");
    })
    .join("\n");
}

export function referencePage(): string {
  const sections = [
    OPENING,
    "## rubric.yaml",
    keyLines(rubricSchema),
    "## release.yaml",
    keyLines(releaseSchema),
    "## Commands",
    ...commandSections(buildProgram(), "", new Set()),
  ];
  return `${sections.join("\n\n")}\n`;
}
