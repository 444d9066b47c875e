import type { Candidate } from "@/lib/cases/add-cases";
import { pathMatcher } from "@/lib/rubrics/applies";
import { isGenerated } from "@/lib/subjects/generated";
import { caseIdOf } from "@/lib/subjects/identity";
import { cutPer, isCodeKind, KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { narrowed } from "@/lib/subjects/selection";
import type { FoundCases, ImportOptions, Skip } from "../found-cases";
import type { Wanted } from "../wanted";
import type { Revision } from "./correction-finder";
import {
  type BeforeAndAfter,
  changeBeforeAndAfter,
  hunksBeforeAndAfter,
  subjectsBeforeAndAfter,
} from "./correction-subjects";
import { findMessageCases } from "./messages/message-cases";
import { type MinedCorrection, mineSessions } from "./mine-sessions";
import { hideHome, redact } from "./redact";
import { describeReading } from "./session-counts";
import type { SessionsSource } from "./sessions-source";
import { findTheme, themeOf } from "./themes";

const TITLE_CHARS = 100;

/** Whole files, before they are cut or compared, so that no secret is split. */
function redactRevision(revision: Revision, subject: SubjectKind): Revision {
  const { path, base, before, after, partial } = revision;
  return {
    path: hideHome(path),
    base: !isCodeKind(subject) || after === undefined ? redact(base) : "",
    before: redact(before),
    after: after && redact(after),
    partial,
  };
}

async function cutCorrection(
  { request }: MinedCorrection,
  revisions: Revision[],
  { selection, globs, followsCheck }: Wanted,
): Promise<(BeforeAndAfter & Pick<Revision, "path" | "partial">)[]> {
  const { subject } = selection;
  const safe = revisions.map((each) => redactRevision(each, subject));
  async function inFile(revision: Revision): Promise<BeforeAndAfter> {
    if (
      followsCheck &&
      isGenerated({ path: revision.path, content: Buffer.from(revision.before) }, globs.include)
    )
      return { before: [], after: [], skipped: "generated" };
    return isCodeKind(subject)
      ? subjectsBeforeAndAfter(narrowed(selection, subject), revision)
      : hunksBeforeAndAfter(narrowed(selection, subject), revision);
  }
  if (isCodeKind(subject) || KINDS[subject].per === "file")
    return Promise.all(safe.map(async (each) => ({ ...each, ...(await inFile(each)) })));

  const title = redact(request.split("\n", 1)[0] ?? "").slice(0, TITLE_CHARS);
  const partial = safe.some((each) => each.partial);
  const sides = await changeBeforeAndAfter(narrowed(selection, subject), title, safe);
  return safe.slice(0, 1).map(({ path }) => ({ path, partial, ...sides }));
}

/** Both sides of each correction, as suggestions: a follow-up request looks just like a correction. */
export async function findSessionCases(
  repo: string,
  source: SessionsSource,
  wanted: Wanted,
  options: ImportOptions,
): Promise<FoundCases> {
  const { subject } = wanted.selection;
  if (cutPer(subject) === "commit") return findMessageCases(repo, source, wanted, options);
  const theme = source.theme === undefined ? undefined : findTheme(source.theme);
  const isWanted = pathMatcher(wanted.globs);
  const found = new Map<string, Candidate>();
  const skipped: Skip[] = [];

  async function onCorrection(correction: MinedCorrection): Promise<void> {
    const { agent, session, date, kind, words, revisions } = correction;
    if (theme && themeOf(words).theme !== theme) return;
    const skip = (path: string, reason: string) => skipped.push({ where: hideHome(path), reason });
    // A path whose project is unknown stays absolute.
    const chosen = revisions.filter(({ path }) => isWanted(path.replace(/^\//, "")));
    for (const each of revisions) if (!chosen.includes(each)) skip(each.path, "outside the globs");

    const note = words || "Refused, with no reason given.";
    for (const { path, partial, ...sides } of await cutCorrection(correction, chosen, wanted)) {
      if (sides.skipped) skip(path, sides.skipped);
      for (const [label, subjects] of [
        ["fail", sides.before],
        ["pass", sides.after],
      ] as const) {
        for (const { state, line } of subjects) {
          const id = caseIdOf(state);
          // A fix that was itself corrected is bad: the later word stands.
          const earlier = found.get(id)?.case.origin;
          if (earlier && earlier.session !== session && (earlier.date ?? "") > (date ?? "")) continue;
          const origin = { kind: "session" as const, agent, session, date, partial, correction: kind };
          const candidate: Candidate = {
            case: { group: path, state, origin: { ...origin, line: partial ? undefined : line }, note },
            labels: [{ label, source: "history", suggested: true, note }],
          };
          // A copy, because a slice of a file would keep the whole file in memory.
          found.set(id, structuredClone(candidate));
        }
      }
    }
  }

  const mining = await mineSessions(repo, source.paths, options, { onCorrection });
  const { counts, warnings } = mining;
  if (counts.corrections > 0 && found.size === 0) {
    warnings.push(
      `No correction${theme ? ` of the theme "${theme.id}"` : ""} changed a ${subject} in the chosen files. Try another subject or wider globs.`,
    );
  }
  return {
    candidates: [...found.values()],
    skipped: [...mining.skipped, ...skipped],
    warnings,
    summary: describeReading(counts),
    transcripts: counts,
  };
}
