import { groupBy } from "@/lib/base/group-by";
import { oneLine, plural } from "@/lib/base/text/format";
import { rubricsNamed } from "@/lib/monitor/rubrics-named";
import { readConstraints } from "@/lib/monitor/verdicts/constraints";
import type { CommandOutput } from "./output";
import type { RejectionsFlags } from "./usage/monitor";

export async function rejections(
  repo: string,
  rubric: string | undefined,
  flags: RejectionsFlags,
): Promise<CommandOutput> {
  const recent = await readConstraints(repo, rubricsNamed(repo, rubric), flags);
  const constraints = [...groupBy(recent, ({ repair }) => repair)].map(([repair, same]) =>
    [
      `- ${repair.replaceAll("\n", "\n  ")}`,
      ...same.map(({ place, headline }) => oneLine(`  Rejected: ${place}  ${headline}`)),
    ].join("\n"),
  );
  return {
    json: { rejections: recent },
    text:
      recent.length > 0
        ? ["Recent work was rejected for these reasons. Do not repeat them:", ...constraints].join("\n")
        : `Nothing was rejected in the last ${plural(flags.days, "day")}.`,
  };
}
