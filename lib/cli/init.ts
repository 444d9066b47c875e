import { startRubric } from "@/lib/rubrics/templates";
import { plural } from "@/lib/text/format";
import type { Outcome } from "./output";

export async function init(
  repo: string,
  name: string | undefined,
  options: { template?: string; examples: boolean },
): Promise<Outcome> {
  const started = await startRubric(repo, { ...options, name });
  const { rubric, file, subject, include, matchingFiles, examples, description, asks, gates } = started;
  const globs = include.map((glob) => `--glob "${glob}"`).join(" ");
  const importing =
    subject === "change" ? `prs --set ${rubric}` : `specs --set ${rubric} --subject ${subject} ${globs}`;
  const next = asks
    ? [`import ${importing}`, "open"]
    : [
        ...(subject === "change" ? [`import ${importing}`, `gates ${rubric}`] : [`gates ${rubric} --staged`]),
        `publish ${rubric}`,
      ];
  return {
    json: started,
    text: [
      `Wrote ${file}. It applies to ${plural(matchingFiles, "file")}.`,
      description,
      ...gates.map((rule) => `Gate: ${rule}`),
      ...(examples
        ? [
            `Model-labelled examples are in the set "${examples}". Drop it from "sets" once you have your own cases.`,
          ]
        : []),
      "\nNext:",
      ...next.map((command) => `  rubric ${command}`),
    ].join("\n"),
    warnings: [
      ...(matchingFiles === 0
        ? [`No file matches ${include.join(", ")}. Edit applies.include in ${file}.`]
        : []),
      ...started.warnings,
    ],
  };
}
