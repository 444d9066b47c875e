import { listWorkingFilesSync } from "@/lib/base/git/trees";
import { pathMatcher } from "@/lib/rubrics/applies";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import { isOwnFile } from "@/lib/rubrics/own-files";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import { isScored, type Version } from "@/lib/rubrics/version-schema";
import {
  listReleasedRubrics,
  listVersionNumbers,
  readLiveVersion,
  readVersion,
} from "@/lib/rubrics/versions";
import { cutPer, KINDS } from "@/lib/subjects/kinds";
import { type Language, languageOf } from "@/lib/subjects/languages";

/** The parts of the Action that not every repository needs. */
export interface ActionNeeds {
  languages: Language[];
  astGrep: boolean;
  /** Every commit of a pull request, and not only its two ends. */
  history: boolean;
}

/** A file that cannot be read is for other commands to report. */
function ifReadable<T>(read: () => T | undefined): T[] {
  try {
    const value = read();
    return value === undefined ? [] : [value];
  } catch {
    return [];
  }
}

const hasRule = ({ pattern }: Pick<Version, "pattern">): boolean => pattern?.rule !== undefined;

function approachesOf(rubric: Rubric | Version): readonly Pick<Version, "pattern">[] {
  return "hash" in rubric ? [rubric] : rubric.variants;
}

function needsOf(rubrics: readonly (Rubric | Version)[], paths: readonly string[]): ActionNeeds {
  return {
    languages: [...new Set(paths.flatMap((path) => languageOf(path) ?? []))],
    astGrep: rubrics.some((each) => typeof each.select === "object" || approachesOf(each).some(hasRule)),
    history: rubrics.some(({ subject }) => cutPer(subject) === "commit"),
  };
}

const sourceFiles = (repo: string): string[] =>
  listWorkingFilesSync(repo).filter((path) => languageOf(path) && !isOwnFile(path));

/** What to install: enough for any draft to be published, and for any version to be released. */
export function possibleNeeds(repo: string): ActionNeeds {
  const names = new Set([...listRubrics(repo), ...listReleasedRubrics(repo)]);
  const rubrics = [...names].flatMap((name) => [
    ...ifReadable(() => readDraft(repo, name).rubric),
    ...listVersionNumbers(repo, name).flatMap((number) => ifReadable(() => readVersion(repo, name, number))),
  ]);
  return needsOf(rubrics, sourceFiles(repo));
}

/** What the live versions cannot be checked without. */
export function liveNeeds(repo: string): ActionNeeds {
  const versions = listReleasedRubrics(repo)
    .flatMap((name) => ifReadable(() => readLiveVersion(repo, name)?.version))
    .filter(isScored);
  const cutters = versions.filter((version) => {
    const kind = KINDS[version.subject];
    const context = version.question?.context ?? [];
    // A pattern and a learned model tell comments from code by its grammar.
    if (hasRule(version) || (!version.question && kind.fields.includes("code"))) return true;
    const isCut = kind.foundIn === "file" && kind.finder.reads === "syntax";
    return isCut || context.includes("function") || context.includes("definitions");
  });
  const files = cutters.length > 0 ? sourceFiles(repo) : [];
  const cut = cutters.flatMap((version) => {
    const { languages } = selectionOfVersion(version);
    return files
      .filter(pathMatcher(version.applies))
      .filter((path) => languages?.includes(languageOf(path) ?? ""));
  });
  return needsOf(versions, cut);
}
