import { LRUCache } from "lru-cache";
import { RubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { listFilesAt, readBlobs, type TreeFile } from "@/lib/base/git/trees";
import { groupBy } from "@/lib/base/group-by";
import { inChunks } from "@/lib/base/in-chunks";
import { processWide } from "@/lib/base/process-wide";
import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { concerned } from "@/lib/subjects/concerned";
import { type CodeSelection, type Extraction, extractSubjects } from "@/lib/subjects/extract-subjects";
import { fileTypeOf } from "@/lib/subjects/file-types";
import { isGenerated } from "@/lib/subjects/generated";
import { KINDS } from "@/lib/subjects/kinds";
import { extensionOf, type Language, languageOf } from "@/lib/subjects/languages";
import { matchRule } from "@/lib/subjects/match-rule";
import { patternOf } from "@/lib/subjects/selectors";
import { stateLength } from "@/lib/subjects/state";
import { excerptOf } from "./excerpt";
import { type CountOptions, type SubjectCount, Tally } from "./tally";

const MOST_FILES = 5000;
const FILES_AT_ONCE = 250;
/** One file is parsed in one go, during which the server answers nothing. */
const MOST_BYTES = 300_000;

function extractions(): LRUCache<string, Extraction> {
  const sizeCalculation = ({ subjects }: Extraction): number =>
    subjects.reduce((sum, { state }) => sum + stateLength(state) + 100, 200);
  return processWide("counted-files", () => new LRUCache({ maxSize: 50_000_000, sizeCalculation }));
}

/** Throws when the rule means nothing in any of the files' languages. Gives the faults in the others. */
async function faultsOf({ select }: CodeSelection, files: TreeFile[]): Promise<Map<Language, string>> {
  const faults = new Map<Language, string>();
  if (typeof select !== "object") return faults;
  const byLanguage = groupBy(files, ({ path }) => languageOf(path));
  const commonestFirst = [...byLanguage].sort(([, a], [, b]) => b.length - a.length);
  const languages = commonestFirst.flatMap(([language]) => language ?? []);
  for (const language of languages) {
    const tried = await matchRule(select, language, "");
    if ("fault" in tried) faults.set(language, tried.fault.replace(/^select /, "the selector "));
  }
  const [fault] = faults.values();
  if (fault && faults.size === languages.length) throw new RubricError("input", fault.replace(/^t/, "T"));
  return faults;
}

/** Code that fits a pattern holds each of its words. Few files do, and looking is far quicker than parsing. */
function mayMatch({ select }: CodeSelection): (content: Buffer) => boolean {
  const words =
    patternOf(select)
      ?.toLowerCase()
      .match(/(?<![$\w])[a-z_]\w*/g) ?? [];
  return (content) => {
    const text = words.length > 0 ? content.toString().toLowerCase() : "";
    return words.every((word) => text.includes(word));
  };
}

/** The files to read. Of the rest, those that hold code are noted. */
async function readable(selection: CodeSelection, files: TreeFile[], tally: Tally): Promise<TreeFile[]> {
  const isCut = KINDS[selection.subject].finder.reads === "syntax";
  const faults = await faultsOf(selection, files);
  return [...groupBy(files, ({ path }) => extensionOf(path)).values()].flatMap((alike) => {
    const path = alike[0]?.path ?? "";
    const language = languageOf(path);
    const uncut = `in a language that cannot be cut into ${selection.subject}s`;
    const reason = language ? faults.get(language) : isCut && uncut;
    if (!reason) return alike;
    if (language || fileTypeOf(path) === "source")
      for (const file of alike) tally.leaveOut(file.path, reason);
    return [];
  });
}

/** Each file is cut once for a subject and selector, so a new `when` or glob parses nothing again. */
export async function countInFiles(
  repo: string,
  commit: string,
  selection: CodeSelection,
  globs: Globs,
  options: CountOptions,
): Promise<SubjectCount> {
  const tally = new Tally("file", options);
  const applies = pathMatcher(globs);
  const matched = (await listFilesAt(repo, commit)).filter(({ path }) => applies(path));
  const all = await readable(selection, matched, tally);
  // In the order of their hashes, the examples and a part are from all over the repository.
  const files = all.sort((a, b) => (a.blob < b.blob ? -1 : 1)).slice(0, options.most ?? MOST_FILES);
  Object.assign(tally.count, { toRead: files.length, isPart: files.length < all.length });

  const cut = { subject: selection.subject, select: selection.select, testNames: selection.testNames };
  const cutKey = hashOf(cut);
  const isWorthParsing = mayMatch(selection);

  async function countIn({ path, blob, size }: TreeFile, content: Buffer | undefined): Promise<void> {
    if (size > MOST_BYTES)
      return fileTypeOf(path) === "unknown" ? undefined : tally.leaveOut(path, "too large to count here");
    if (!content) return tally.leaveOut(path, "not in this partial clone");
    if (isGenerated({ path, content }, globs.include)) return tally.leaveOut(path, "generated");
    if (!isWorthParsing(content)) return;
    const key = `${cutKey} ${blob} ${path}`;
    const extraction = extractions().get(key) ?? (await extractSubjects(cut, path, content));
    extractions().set(key, extraction);
    const { subjects, gap, skipped = "" } = extraction;
    if (gap && fileTypeOf(path) !== "unknown") tally.leaveOut(path, skipped);
    tally.add(subjects, await concerned(selection, subjects), (subject) => ({
      place: `${path}:${subject.line}`,
      excerpt: excerptOf(path, content.toString(), subject, subject.state[KINDS[cut.subject].ownText] ?? ""),
    }));
  }

  for (const chunk of inChunks(files, FILES_AT_ONCE)) {
    const blobs = await readBlobs(
      repo,
      chunk.flatMap(({ blob, size }) => (size > MOST_BYTES ? [] : blob)),
    );
    for (const file of chunk) {
      await countIn(file, blobs.get(file.blob));
      await tally.advance();
    }
  }
  return tally.count;
}
