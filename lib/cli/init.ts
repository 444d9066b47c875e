import { startRubric } from "@/lib/rubrics/templates";
import { plural } from "@/lib/text/format";
import type { Outcome } from "./output";

export async function init(
  repo: string,
  name: string | undefined,
  options: { template?: string; examples: boolean },
): Promise<Outcome> {
  const started = await startRubric(repo, { ...options, name });
  const { rubric, file, subject, include, matchingFiles, examples, description } = started;
  const globs = include.map((glob) => `--glob "${glob}"`).join(" ");
  const importing =
    subject === "change" ? `prs --set ${rubric}` : `specs --set ${rubric} --subject ${subject} ${globs}`;
  return {
    json: started,
    text: [
      `Wrote ${file}. It applies to ${plural(matchingFiles, "file")}.`,
      description,
      ...(examples
        ? [
            `Model-labelled examples are in the set "${examples}". Drop it from "sets" once you have your own cases.`,
          ]
        : []),
      `\nNext:\n  rubric import ${importing}\n  rubric open`,
    ].join("\n"),
    warnings:
      matchingFiles === 0 ? [`No file matches ${include.join(", ")}. Edit applies.include in ${file}.`] : [],
  };
}
