import { isRubricError } from "@/lib/base/errors";
import { KINDS, SUBJECT_KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { SELECTOR_NAMES } from "@/lib/subjects/selectors";
import { guessSubject } from "@/lib/templates/own/guess-from-rule";
import { inTerminal } from "./in-terminal";
import { printError, textTable } from "./output";

/** A rule as flags or answers give it. */
export interface Answers {
  statement?: string;
  passWhen?: boolean;
  subject?: SubjectKind;
  select?: string;
  globs?: string[];
}

/** Asks for what the flags leave open, and shows what the repository has until that is the code that was meant. */
export function askForRule(
  given: Answers,
  globsFor: (subject: SubjectKind) => string[],
  describeCount: (answers: Answers) => Promise<string>,
): Promise<Answers> {
  return inTerminal(async (ask) => {
    const statement = given.statement ?? (await ask("Say the rule in one sentence:"));
    const passWhen =
      given.passWhen ??
      (await ask("Does that sentence describe good code or bad code?", undefined, ["good", "bad"])) ===
        "good";
    if (given.subject) return { ...given, statement, passWhen };

    printError(textTable(SUBJECT_KINDS.map((kind) => [`  ${kind}`, KINDS[kind].description])));
    let last: Answers = guessSubject(statement);
    while (true) {
      const subject = (await ask("What is it about?", last.subject, SUBJECT_KINDS)) as SubjectKind;
      const select =
        subject === "node"
          ? await ask(`Which: ${SELECTOR_NAMES.join(", ")}, or code such as log($$$)?`, last.select)
          : undefined;
      const usual = (subject === last.subject && last.globs) || globsFor(subject);
      const globs = (await ask("In which files?", usual.join(" "))).split(/\s+/);
      last = { statement, passWhen, subject, select, globs };
      try {
        printError(`\n${await describeCount(last)}\n`);
      } catch (error) {
        if (!isRubricError(error)) throw error;
        printError(error.message);
        continue;
      }
      if ((await ask("Is that the code that it is about?", "yes", ["yes", "y", "no", "n"])).startsWith("y"))
        return last;
    }
  });
}
