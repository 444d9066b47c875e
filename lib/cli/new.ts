import { RubricError } from "@/lib/base/errors";
import { validate } from "@/lib/base/files/validate";
import { describeImport } from "@/lib/importers/describe-import";
import { firstSampleOf, importFirstCases } from "@/lib/importers/first-cases";
import { countSubjects } from "@/lib/overview/subject-count/count-subjects";
import { describeFound, describeReach } from "@/lib/overview/subject-count/describe-count";
import type { Example, SubjectCount } from "@/lib/overview/subject-count/tally";
import { isNegated } from "@/lib/rubrics/applies";
import { SUBJECT_KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { selectorOf } from "@/lib/subjects/selectors";
import {
  createRubric,
  type NewRubric,
  newRubricSchema,
  refuseTakenName,
  usualGlobs,
} from "@/lib/templates/own/new-rubric";
import { findWrittenRule } from "@/lib/templates/own/written-rules";
import { type Answers, askForRule } from "./new-questions";
import { nextSteps } from "./next-steps";
import { type CommandOutput, showImportProgress, stateText } from "./output";
import type { NewFlags } from "./usage/start";

const SAMPLES = 3;
const SAMPLE_LINES = 6;

function sampleText(example: Example): string {
  const state =
    "state" in example
      ? example.state
      : { code: example.excerpt.lines.flatMap(({ text, picked }) => (picked ? text : [])).join("\n") };
  return `  ${example.place}\n${stateText(state, SAMPLE_LINES)}`;
}

function describeCount(rule: NewRubric, count: SubjectCount | null): string {
  if (!count) return "There is nothing to count until something is committed.";
  const samples = count.examples.slice(0, SAMPLES).map(sampleText);
  return [`Found ${describeFound(rule, count)}. ${describeReach(count)}`, ...samples].join("\n");
}

/** What flags must say where nobody can be asked. */
function lackOf({ statement, passWhen, subject }: Answers): string | undefined {
  if (statement === undefined)
    return 'Say the rule with --statement "...", or take one with --from PATH:LINE.';
  if (passWhen === undefined)
    return `Does "${statement}" describe good code or bad? Give --pass-when true for good, or false for bad.`;
  return subject ? undefined : `Say what the rule is about with --subject: ${SUBJECT_KINDS.join(", ")}.`;
}

export async function newCommand(repo: string, name: string, flags: NewFlags): Promise<CommandOutput> {
  refuseTakenName(repo, name);
  const written = flags.from === undefined ? undefined : findWrittenRule(repo, flags.from);
  const usual = await usualGlobs(repo);
  const globsFor = (subject: SubjectKind) => flags.glob ?? written?.globs ?? usual[subject];
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const subject = flags.subject ?? (flags.select ? "node" : undefined);
  const isGoodByDefault = flags.statement !== undefined && (subject !== undefined || !canAsk);
  const given: Answers = {
    statement: written?.text ?? flags.statement,
    passWhen: flags.passWhen ? flags.passWhen === "true" : isGoodByDefault || undefined,
    subject,
    select: flags.select,
  };
  const lack = lackOf(given);
  if (lack && !canAsk) throw new RubricError("input", lack);

  function ruleOf({ select, subject: kind = "hunk", globs = globsFor(kind), ...said }: Answers): NewRubric {
    const [wanted, unwanted] = [globs.filter((glob) => !isNegated(glob)), globs.filter(isNegated)];
    const fields = {
      ...said,
      name,
      subject: kind,
      select: select === undefined ? undefined : selectorOf(select),
      include: wanted.length > 0 ? wanted : usual[kind],
      exclude: unwanted.map((glob) => glob.slice(1)),
      repair: flags.repair,
    };
    return validate(newRubricSchema, fields, "Not created");
  }
  const countOf = ({ subject: kind, select, include, exclude }: NewRubric) =>
    countSubjects(repo, { subject: kind, select, include, exclude, commit: "HEAD" });

  const rule = ruleOf(
    lack
      ? await askForRule(given, globsFor, async (answers) =>
          describeCount(ruleOf(answers), await countOf(ruleOf(answers))),
        )
      : given,
  );
  const count = await countOf(rule);
  const created = createRubric(repo, rule);
  // A script says for itself what to import.
  const imported =
    lack && count
      ? await importFirstCases(repo, name, rule.subject, { onProgress: showImportProgress })
      : undefined;
  const importing = `import specs --rubric ${name} --sample ${firstSampleOf(rule.subject)}${rule.subject === "comment" ? " --no-deleted" : ""}`;
  return {
    json: { ...created, subject: rule.subject, include: rule.include, found: count?.found ?? 0 },
    text: [
      `Wrote ${created.file}. The sentence describes ${rule.passWhen ? "good" : "bad"} code.`,
      imported ? describeImport(imported) : describeCount(rule, count),
      ...nextSteps(imported ? ["open", `cases ${name} --queue --limit 10`] : [importing]),
    ].join("\n\n"),
    warnings:
      count?.found === 0
        ? [`It finds nothing to judge yet. Check the subject and the globs in ${created.file}.`]
        : imported?.warnings,
  };
}
