import { RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import { maskingWarnings } from "@/lib/base/secrets/mask";
import { holdsSecret, maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import { oneLine } from "@/lib/base/text/format";
import { newAction } from "@/lib/cases/action";
import { labelAsModel, labelCases } from "@/lib/cases/add-labels";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { requireSet } from "@/lib/cases/read-set";
import { type Conditions, describeConditions } from "@/lib/labelling/case-filter";
import { readChosenCases } from "@/lib/labelling/chosen-cases";
import { describeRuleResult } from "@/lib/labelling/describe-rule";
import { labelByRule, type Rule } from "@/lib/labelling/label-by-rule";
import { READY_RULES } from "@/lib/labelling/ready-rules";
import { type CommandOutput, textTable } from "./output";
import type { LabelFlags } from "./usage/cases";

const WORDS = new Map<string | undefined, Label | null>([
  ["pass", "pass"],
  ["fail", "fail"],
  ["clear", null],
]);
const EVERY_RULE = "merge-risk";
const PREVIEWED = 10;

function readyRules(names: string[], label: Label | null | undefined): Rule[] {
  const known = [...READY_RULES.map(({ id }) => id), EVERY_RULE];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new RubricError("not-found", `There is no ready rule "${unknown}". ${didYouMean(unknown, known)}`);
  }
  return READY_RULES.filter(({ id }) => names.includes(id) || names.includes(EVERY_RULE)).map((rule) => ({
    ...rule,
    label: label === undefined ? rule.label : label,
  }));
}

function byRules(repo: string, set: string, rules: Rule[], dryRun = false): CommandOutput {
  const action = newAction("rule");
  const results = rules.map((rule) => labelByRule(repo, set, { ...rule, dryRun }, action));
  return {
    json: { set, dryRun, labelled: results.reduce((sum, { labelled }) => sum + labelled, 0), rules: results },
    text: results
      .flatMap((result) => [
        `${result.rule}: ${describeRuleResult(result)}`,
        dryRun
          ? textTable(result.cases.slice(0, PREVIEWED).map((row) => [`  ${row.id}`, row.place, row.headline]))
          : "",
      ])
      .filter(Boolean)
      .join("\n"),
  };
}

function describeLabelled(
  { id, label, source, pinned, headline, suggested }: CaseRow,
  isOutranked: boolean,
  isCleared: boolean,
): string {
  const standing = label ? `${label} (${source}${pinned ? ", pinned" : ""})` : "unlabelled";
  const outcome = isOutranked
    ? `stays ${standing}, which outranks a model${suggested ? "; a person is offered its label" : ""}`
    : isCleared && label
      ? `is ${standing}: clear withdraws only your own label`
      : `is now ${standing}`;
  return `${id} ${outcome}: ${oneLine(headline)}`;
}

export function labelCommand(
  repo: string,
  set: string,
  words: string[],
  flags: Pick<LabelFlags, keyof Conditions | "rule" | "dryRun" | "note" | "pin" | "model">,
): CommandOutput {
  const label = WORDS.get(words.at(-1));
  const names = label === undefined ? words : words.slice(0, -1);
  const hasConditions = describeConditions(flags) !== "";
  if ([names.length > 0, hasConditions, flags.rule !== undefined].filter(Boolean).length !== 1) {
    throw new RubricError(
      "input",
      "Say which cases in one way: by id, by conditions such as --only, or with --rule.",
    );
  }
  const { model, note } = flags;
  if (model !== undefined && (names.length === 0 || flags.pin !== undefined))
    throw new RubricError(
      "input",
      "A model labels cases by id, and pins none. Leave out the rest, or --model.",
    );
  if (model?.trim() === "") throw new RubricError("input", "--model needs the model's name.");
  const ignored = [
    names.length === 0 && flags.pin !== undefined && "A rule changes no pin. Pin cases by id.",
    flags.rule && note !== undefined && "--note was left out, since a ready rule has its own.",
  ].filter((text) => typeof text === "string");
  if (flags.rule)
    return { ...byRules(repo, set, readyRules(flags.rule, label), flags.dryRun), warnings: ignored };
  if (label === undefined) throw new RubricError("input", "Give the label last: pass, fail or clear.");
  const warnings = [...ignored, ...maskingWarnings(holdsSecret(flags.note) && "the note")];
  if (hasConditions) {
    const title = flags.note && maskSecrets(flags.note);
    return { ...byRules(repo, set, [{ conditions: flags, label, title }], flags.dryRun), warnings };
  }
  if (flags.dryRun) throw new RubricError("input", "--dry-run previews a rule. Leave it out to label by id.");

  requireSet(repo, set);
  const chosen = readChosenCases(repo, set);
  const rows = model
    ? labelAsModel(repo, set, names, { model, label, note }, chosen)
    : labelCases(repo, set, names, { label, note, pinned: flags.pin }, { chosen });
  const outranked = rows.filter(({ source }) => model && label && source !== "model");
  return {
    warnings,
    json: {
      set,
      case: rows[0]?.id,
      label: rows[0]?.label,
      source: rows[0]?.source,
      outranked: outranked.length,
      cases: rows,
    },
    text: rows.map((row) => describeLabelled(row, outranked.includes(row), label === null)).join("\n"),
  };
}
