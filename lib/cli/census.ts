import { resolve } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { plural } from "@/lib/base/text/format";
import { describeImport } from "@/lib/importers/describe-import";
import { type ThemeTally, takeCensus } from "@/lib/importers/sessions/census";
import { describeReading } from "@/lib/importers/sessions/session-counts";
import { startFromTheme } from "@/lib/importers/sessions/start-from-theme";
import { type CommandOutput, showImportProgress } from "./output";
import { skipLines } from "./skip-lines";
import type { CensusFlags } from "./usage/import-sessions";

const QUOTE_CHARS = 110;

function themeLines({ id, title, corrections, sessions, examples }: ThemeTally): string[] {
  return [
    `\n${title} (${id}): ${plural(corrections, "correction")} in ${plural(sessions, "session")}`,
    ...examples.map(({ kind, words }) => {
      const quote = words.replace(/\s+/g, " ") || "(no reason given)";
      return `  ${kind.padEnd(11)}  ${quote.slice(0, QUOTE_CHARS)}${quote.length > QUOTE_CHARS ? "…" : ""}`;
    }),
  ];
}

export async function census(
  repo: string,
  given: string[],
  { start, name, examples }: CensusFlags,
): Promise<CommandOutput> {
  const paths = given.map((path) => resolve(path));
  const options = { onProgress: showImportProgress };
  if (start !== undefined) {
    const started = await startFromTheme(repo, { theme: start, name, paths }, options);
    const next = "\nNext: confirm the suggestions, then reword the question.\n  rubric open";
    return {
      json: started,
      warnings: started.warnings,
      text: [`Wrote ${started.file}.`, describeImport(started), ...skipLines(started.skipped), next].join(
        "\n",
      ),
    };
  }
  if (name !== undefined) throw new RubricError("input", "--name names a new rubric. Add --start THEME.");

  const result = await takeCensus(repo, { paths, examples }, options);
  const { sessions, withEdits, withCorrections, themes, method } = result;
  const next = `rubric census ${given.length > 0 ? "PATH... " : ""}--start ${themes[0]?.id}`;
  return {
    json: result,
    warnings: result.warnings,
    text: [
      `${plural(sessions, "session")}, ${withEdits} with edits, ${withCorrections} needing a correction.`,
      describeReading(result),
      ...skipLines(result.skipped),
      ...themes.flatMap(themeLines),
      ...(themes.length > 0 ? [`\n${method}`, `\nStart a rubric and its set from a theme:\n  ${next}`] : []),
    ].join("\n"),
  };
}
