import { plural } from "@/lib/base/text/format";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { startRubric } from "@/lib/templates/templates";
import { nextSteps } from "./next-steps";
import type { CommandOutput } from "./output";
import type { InitFlags } from "./usage/workbench";

/** Enough for a first chart, and few enough for the embedded judge to score in about a minute. */
const FIRST_SAMPLE = 200;

export async function init(repo: string, name: string | undefined, flags: InitFlags): Promise<CommandOutput> {
  const started = await startRubric(repo, { name, template: flags.template, examples: flags.examples });
  const { rubric, file, subject, include, matchingFiles, examples, description, asks, gates } = started;
  const isOneTest = isCodeKind(subject) && KINDS[subject].testsHeld === "one";
  // Committed tests are all presumed good, so without mutants there would be no bad case.
  const extras = `${isOneTest ? "--mutants " : ""}--sample ${FIRST_SAMPLE}`;
  const isOfChanges = !isCodeKind(subject) && (!asks || KINDS[subject].per === "change");
  const importing = isOfChanges
    ? `prs ${asks ? "--rubric" : "--set"} ${rubric}`
    : `specs --rubric ${rubric} ${extras}`;
  const next = asks
    ? [`import ${importing}`, "open"]
    : [
        ...(isOfChanges ? [`import ${importing}`, `gates ${rubric}`] : [`gates ${rubric} --staged`]),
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
            `Model-labelled examples are in the set "${examples}". They count until you have good and bad cases of your own.`,
          ]
        : []),
      "",
      ...nextSteps(next),
    ].join("\n"),
    warnings: [
      ...(matchingFiles === 0
        ? [`No file matches ${include.join(", ")}. Edit applies.include in ${file}.`]
        : []),
      ...started.warnings,
    ],
  };
}
