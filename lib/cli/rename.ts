import { renameRubric, renameSet } from "@/lib/housekeeping/rename";
import type { CommandOutput } from "./output";

const RENAMERS = {
  rubric: { rename: renameRubric, effect: "Its sets keep their names." },
  set: { rename: renameSet, effect: "The rubrics that use it follow." },
};

export function renameCommand(
  repo: string,
  what: keyof typeof RENAMERS,
  from: string,
  to: string,
): CommandOutput {
  const { rename, effect } = RENAMERS[what];
  rename(repo, from, to);
  return { json: { [what]: to, from }, text: `The ${what} "${from}" is now "${to}". ${effect}` };
}
