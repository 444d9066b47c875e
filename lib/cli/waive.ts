import { maskingWarnings } from "@/lib/base/secrets/mask";
import { holdsSecret } from "@/lib/base/secrets/mask-secrets";
import { oneLine, plural } from "@/lib/base/text/format";
import { waiveLast } from "@/lib/monitor/disputes/waive";
import type { CommandOutput } from "./output";
import type { WaiveFlags } from "./usage/monitor";

export async function waiveCommand(
  repo: string,
  places: string[],
  { why = "" }: WaiveFlags,
): Promise<CommandOutput> {
  const result = await waiveLast(repo, why, places);
  const { waived, left, staged } = result;
  return {
    json: result,
    text: [
      `Waived and disputed ${plural(waived.length, "rejection")}:`,
      ...waived.map(({ rubric, version, place, headline }) =>
        oneLine(`  ${rubric} v${version}  ${place}  ${headline}`),
      ),
      "Staged, for your reviewer to see:",
      ...staged.map((path) => `  ${path}`),
      "Run your commit command again. If that code changes, it is judged anew.",
    ].join("\n"),
    warnings: [...left, ...maskingWarnings(holdsSecret(why) && "the reason")],
  };
}
