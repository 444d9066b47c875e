import { RubricError } from "@/lib/base/errors";
import { plural } from "@/lib/base/text/format";
import { removeCases } from "@/lib/cases/remove-cases";
import { deleteRubric, describeDeletion } from "@/lib/housekeeping/delete-rubric";
import { planPurge, purge } from "@/lib/housekeeping/purge";
import { inTerminal } from "./in-terminal";
import { type CommandOutput, printError } from "./output";
import type { RemoveFlags } from "./usage/cases";

async function requireConsent(consequences: string[]): Promise<void> {
  if (!process.stdin.isTTY)
    throw new RubricError(
      "input",
      [...consequences, "Nothing was deleted. To go ahead, add --yes."].join("\n"),
    );
  printError(consequences.join("\n"));
  const answer = await inTerminal((ask) => ask("Delete for good?", "no", ["yes", "y", "no", "n"]));
  if (!answer.startsWith("y")) throw new RubricError("unfinished", "Cancelled. Nothing was deleted.");
}

async function removeRubric(
  repo: string,
  rubric: string,
  cases: string[],
  flags: RemoveFlags,
): Promise<CommandOutput> {
  if (cases.length > 0)
    throw new RubricError(
      "input",
      "--rubric deletes one whole rubric. Leave it out to remove cases from a set.",
    );
  const consequences = describeDeletion(repo, rubric);
  if (!flags.yes) await requireConsent(consequences);
  deleteRubric(repo, rubric);
  return { json: { rubric, deleted: true }, text: `Deleted the rubric "${rubric}". Its labeled sets stay.` };
}

export async function removeCommand(
  repo: string,
  set: string,
  names: string[],
  flags: RemoveFlags,
): Promise<CommandOutput> {
  if (flags.rubric) return removeRubric(repo, set, names, flags);
  const which = names.length > 0 ? names : "all";
  if (!flags.purge) {
    const cases = removeCases(repo, set, which);
    const way = cases.length > 0 ? ` "rubric undo ${set}" takes that back.` : "";
    return {
      json: { set, removed: cases.length, cases, purged: false },
      text: `Removed ${which === "all" && cases.length > 1 ? "all " : ""}${plural(cases.length, "case")} from "${set}".${way}`,
    };
  }
  const plan = planPurge(repo, set, which);
  if (!flags.yes) await requireConsent(plan.consequences);
  purge(repo, plan);
  const { cases, isWholeSet } = plan;
  return {
    json: { set, removed: cases.length, cases, purged: true },
    text: isWholeSet ? `Deleted the set "${set}".` : `Deleted ${plural(cases.length, "case")} from "${set}".`,
    warnings: flags.yes ? plan.consequences.slice(1) : [],
  };
}
