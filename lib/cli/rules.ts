import { listWrittenRules } from "@/lib/templates/own/written-rules";
import { nextSteps } from "./next-steps";
import { type CommandOutput, textTable } from "./output";

export async function rulesCommand(repo: string): Promise<CommandOutput> {
  const { rules, files, warnings } = await listWrittenRules(repo);
  const [first] = rules;
  const none =
    files.length > 0
      ? `Found no rule in ${files.join(", ")}.`
      : "There is no AGENTS.md, CLAUDE.md, .cursor/rules, Copilot instructions or CONTRIBUTING.md here.";
  return {
    json: { rules, files },
    text: [
      first ? textTable(rules.map(({ path, line, text }) => [`${path}:${line}`, text])) : none,
      ...nextSteps([
        first
          ? `new NAME --from ${first.path}:${first.line} --pass-when true --subject hunk`
          : 'new NAME --statement "The rule, in one sentence." --subject hunk',
      ]),
    ].join("\n\n"),
    warnings,
  };
}
