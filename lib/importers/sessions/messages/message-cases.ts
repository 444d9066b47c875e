import { diffCommits } from "@/lib/base/git/diffs";
import { readCommit } from "@/lib/base/git/history";
import { findCommit } from "@/lib/base/git/repository";
import { plural } from "@/lib/base/text/format";
import type { Candidate } from "@/lib/cases/add-cases";
import { pathMatcher } from "@/lib/rubrics/applies";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { caseIdOf } from "@/lib/subjects/identity";
import { narrowed } from "@/lib/subjects/selection";
import type { FoundCases, ImportOptions } from "../../found-cases";
import type { Wanted } from "../../wanted";
import { dateOf } from "../date-of";
import { type MinedCommit, mineSessions } from "../mine-sessions";
import { hideHome, noteOf, redact } from "../redact";
import type { SessionsSource } from "../sessions-source";
import { findTheme, themeOf } from "../themes";
import type { Attempt } from "./message-finder";

const WITHOUT_WORDS: Record<Attempt["outcome"], string> = {
  refused: "Refused, with no reason given.",
  failed: "The commit failed, and the agent reworded its message.",
  ran: "The agent amended the message.",
};

/** The commit's own files if this repository has it, else those that the agent had edited. */
async function placeOfCommit(
  repo: string,
  { attempts, paths }: MinedCommit,
): Promise<{ commit?: string; paths: string[] }> {
  const hash = attempts.at(-1)?.hash;
  const commit = hash && findCommit(repo, hash);
  if (!commit) return { paths: [...paths].map(hideHome).sort() };
  const diffs = await diffCommits(repo, [await readCommit(repo, commit)]);
  return { commit, paths: diffs.get(commit)?.files.map(({ path }) => path) ?? [] };
}

/** All wordings share their files and their group, so that only the message tells them apart. */
async function casesOfCommit(
  repo: string,
  mined: MinedCommit,
  { selection, globs }: Wanted,
): Promise<Candidate[]> {
  const { attempts, agent, session } = mined;
  const { commit, paths } = await placeOfCommit(repo, mined);
  const candidates: Candidate[] = [];
  for (const [index, own] of attempts.entries()) {
    const { message, at } = own;
    const isBefore = index < attempts.length - 1 || own.outcome === "refused";
    const corrected = isBefore ? own : attempts[index - 1];
    const note =
      corrected && (noteOf(corrected.words.slice(0, 3).join("\n\n")) || WITHOUT_WORDS[corrected.outcome]);
    const correction = corrected && (corrected.outcome === "refused" ? "refused" : "revised");
    const text = { title: "", message: redact(message), paths, patch: "" };
    for (const { state } of await subjectsOfChange(
      narrowed(selection, "message"),
      text,
      pathMatcher(globs),
    )) {
      const origin = { kind: "session", agent, session, date: dateOf(at), commit, correction } as const;
      candidates.push({
        case: { group: commit ?? candidates[0]?.case.group ?? caseIdOf(state), state, origin, note },
        labels: corrected
          ? [{ label: isBefore ? "fail" : "pass", source: "history", suggested: true, note }]
          : [],
      });
    }
  }
  return candidates;
}

/** The messages that agents gave to `git commit`. One that was refused or reworded is suggested as bad, and its successor as good. */
export async function findMessageCases(
  repo: string,
  source: SessionsSource,
  wanted: Wanted,
  options: ImportOptions,
): Promise<FoundCases> {
  const theme = source.theme === undefined ? undefined : findTheme(source.theme);
  const found = new Map<string, Candidate>();
  async function onCommit(mined: MinedCommit): Promise<void> {
    for (const candidate of await casesOfCommit(repo, mined, wanted)) {
      const { state, note } = candidate.case;
      if (theme && (note === undefined || themeOf(note).theme !== theme)) continue;
      // A fork repeats its parent's commits, perhaps without their correction.
      const id = caseIdOf(state);
      if (note !== undefined || !found.has(id)) found.set(id, structuredClone(candidate));
    }
  }
  const { counts, skipped, warnings } = await mineSessions(repo, source.paths, options, { onCommit });
  const candidates = [...found.values()];
  if (counts.files > 0 && found.size === 0)
    warnings.push(
      'No agent gave "git commit" a message for the chosen files. Import those of past commits with "rubric import specs".',
    );
  const corrected = candidates.filter(({ labels }) => labels?.[0]?.label === "fail").length;
  const summary = `Read ${plural(counts.files, "file")}: ${plural(found.size, "commit message")}, ${corrected} refused or reworded.`;
  return { candidates, skipped, warnings, summary, transcripts: counts };
}
