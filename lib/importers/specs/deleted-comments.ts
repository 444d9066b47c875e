import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { linesOnlyIn, type PastSubject, type Revision } from "./revision";

/** These go when a tool or a task is done with them, which says nothing of how they were written. */
const NOT_PROSE =
  /\b(TODO|FIXME|XXX|noqa|nolint|nocov|nodoc|pragma|frozen_string_literal)\b|\b(rubocop|standard|pylint|typed?|go|(en|fileen)?coding):|eslint|(biome|prettier|istanbul|c8)[- ]ignore|@ts-|^\/\/=|^\/\* global/;

/** Code without its layout or its comment lines, with a newline at each end so that only whole lines match. */
function bare(code: string): string {
  const lines = code.split("\n").map((line) => line.trim());
  return `\n${lines.filter((line) => line && !/^(#|\/\/|\/\*|\*)/.test(line)).join("\n")}\n`;
}

const countOf = (part: string, whole: string) => whole.split(part).length - 1;
const wordsOf = (comment = "") => comment.replace(/[^\p{L}\p{N}]+/gu, " ").trim();

/** The comments that a commit deleted while leaving their code as it was. A moved or reworded one is not deleted. */
export async function findDeletedComments({ path, before, after }: Revision): Promise<PastSubject[]> {
  if (!linesOnlyIn(before, after).some((line) => /#(?!\{)|\/\/|\/\*|^=begin/.test(line))) return [];
  const old = (await extractSubjects({ subject: "comment" }, path, before)).subjects;
  const kept = (await extractSubjects({ subject: "comment" }, path, after)).subjects;
  const keptWords = kept.map(({ state }) => wordsOf(state.comment));
  const stillCommented = new Set(kept.map(({ state }) => bare(state.code ?? "")));
  const [oldCode, newCode] = [bare(before), bare(after)];

  return old
    .filter(({ state: { comment = "", code = "" } }) => {
      const lines = bare(code);
      if (!/\w/.test(lines) || NOT_PROSE.test(comment) || stillCommented.has(lines)) return false;
      if (keptWords.some((words) => words.includes(wordsOf(comment)))) return false;
      // A comment beside its code keeps that line from matching in the old file, so the line must be gained.
      const isBeside = countOf(`${code} `, before) > 0 && countOf(lines, oldCode) === 0;
      return countOf(lines, newCode) >= (isBeside ? 1 : Math.max(1, countOf(lines, oldCode)));
    })
    .map((subject) => ({ ...subject, evidence: "deleted this comment and left its code as it was" }));
}
