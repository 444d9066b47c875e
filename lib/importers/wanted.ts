import { RubricError } from "@/lib/base/errors";
import type { Globs } from "@/lib/rubrics/applies";
import { readDraft } from "@/lib/rubrics/drafts";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { FIRST_SUBJECTS } from "@/lib/rubrics/version-format";
import { isCodeKind, KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import type { Selection } from "@/lib/subjects/selection";
import { SELECTOR_EXAMPLE, SELECTOR_NAMES } from "@/lib/subjects/selectors";
import { rubricOfSet } from "./rubric-of-set";
import { findTheme } from "./sessions/themes";
import type { Source } from "./sources";
import { subjectOfSet } from "./subject-of-set";

/** What a source says of the subjects that it is after. */
interface Asked extends Partial<Selection> {
  rubric?: string;
  globs?: readonly string[];
  presumeGood?: boolean;
}

export interface Wanted {
  selection: Selection;
  globs: Globs;
  /** What was committed is labelled good. */
  presumeGood: boolean;
  /** Files are passed over as `check` passes them over. An import of the first kinds by globs alone takes them all. */
  followsCheck: boolean;
}

function refuseOddSelector({ subject, select }: Selection): void {
  if ((subject === "node") === (select !== undefined)) return;
  throw new RubricError(
    "input",
    select
      ? `--select is only for the subject node, not ${subject}. Leave one of them out.`
      : `The subject node needs --select: one of ${SELECTOR_NAMES.join(", ")}, or a pattern such as '${SELECTOR_EXAMPLE}'.`,
  );
}

/** What the source says wins. The rubric fills in the rest, if it judges the same subject. */
function wantedBy(asked: Asked, rubric: Rubric | undefined, usual: () => SubjectKind): Wanted {
  const isNamed = asked.rubric !== undefined;
  const subject = asked.subject ?? (asked.select ? "node" : isNamed && rubric ? rubric.subject : usual());
  const same = rubric?.subject === subject ? rubric : undefined;
  const own = same && selectionOfDraft(same);
  const { select = own?.select, when = own?.when, testNames = own?.testNames } = asked;
  const selection = { subject, select, when, testNames };
  refuseOddSelector(selection);

  const applies = (isNamed ? rubric : same)?.applies;
  const isUsuallyGood = KINDS[subject].isPresumedGood;
  return {
    selection,
    globs: asked.globs?.length ? { include: asked.globs } : (applies ?? { include: ["**"] }),
    presumeGood:
      asked.presumeGood !== false &&
      Boolean((asked.presumeGood && isUsuallyGood) || (same?.presumeGood ?? isUsuallyGood)),
    followsCheck: isNamed || !FIRST_SUBJECTS.includes(subject) || !isCodeKind(subject),
  };
}

/** An import goes by the rubric that it names, else by the one that uses its set. */
export function wantedIn(repo: string, set: string, source: Source): Wanted {
  const name = source.rubric;
  const rubric = name === undefined ? rubricOfSet(repo, set)?.rubric : readDraft(repo, name).rubric;
  switch (source.kind) {
    case "specs":
      return wantedBy(source, rubric, () =>
        rubric && !FIRST_SUBJECTS.includes(rubric.subject) ? rubric.subject : "test",
      );
    case "prs": {
      const isAsked = name ?? source.subject ?? source.select;
      return wantedBy({ ...source, globs: source.paths }, isAsked ? rubric : undefined, () => "change");
    }
    case "sessions": {
      const theme = source.theme === undefined ? undefined : findTheme(source.theme);
      return wantedBy(source, rubric, () => subjectOfSet(repo, set) ?? theme?.subject ?? "test");
    }
    case "file":
      return wantedBy({}, rubric, () => rubric?.subject ?? "file");
  }
}

/** As flags write them, with `!` before those that exclude. */
export function globList({ include, exclude = [] }: Globs): string[] {
  return [...include, ...exclude.map((glob) => `!${glob}`)];
}
