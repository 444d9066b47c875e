import type { SubjectKind } from "@/lib/subjects/kinds";
import type { ImportOptions, Skip } from "../found-cases";
import { CORRECTION_KINDS, type CorrectionKind } from "./correction-finder";
import { type MinedCorrection, mineSessions } from "./mine-sessions";
import { hideHome } from "./redact";
import type { SessionCounts } from "./session-counts";
import type { Agent } from "./session-event";
import { THEME_METHOD, THEMES, type Theme, themeOf } from "./themes";

export interface CorrectionExample {
  id: string;
  kind: CorrectionKind;
  words: string;
  /** The keywords that put it in its theme. */
  matched: string[];
  paths: string[];
  agent: Agent;
  session: string;
  date?: string;
}

export interface ThemeTally {
  id: string;
  title: string;
  subject: SubjectKind;
  corrections: number;
  sessions: number;
  examples: CorrectionExample[];
}

export interface Census extends SessionCounts {
  kinds: Record<CorrectionKind, number>;
  /** By the sessions that they came up in, most first; what fits no theme comes last. */
  themes: ThemeTally[];
  method: string;
  skipped: Skip[];
  warnings: string[];
}

/** The strongest evidence, in the fewest words. */
function byClarity(a: CorrectionExample, b: CorrectionExample): number {
  const rank = ({ kind, words }: CorrectionExample) =>
    words ? CORRECTION_KINDS.indexOf(kind) : Number.MAX_VALUE;
  return rank(a) - rank(b) || a.words.length - b.words.length;
}

/** What people keep correcting. It writes nothing. */
export async function takeCensus(
  repo: string,
  { paths, examples = 3 }: { paths: readonly string[]; examples?: number },
  options: ImportOptions = {},
): Promise<Census> {
  const found = new Map<Theme, CorrectionExample[]>(THEMES.map((theme) => [theme, []]));
  const kinds = { refused: 0, interrupted: 0, revised: 0 };
  function onCorrection(correction: MinedCorrection): void {
    const { id, kind, words, agent, session, date, revisions } = correction;
    const { theme, matched } = themeOf(words);
    const files = revisions.map(({ path }) => hideHome(path));
    kinds[kind]++;
    found.get(theme)?.push(structuredClone({ id, kind, words, matched, paths: files, agent, session, date }));
  }
  const { counts, skipped, warnings } = await mineSessions(repo, paths, options, { onCorrection });

  const isLast = ({ id }: ThemeTally) => Number(id === "other");
  const themes = [...found]
    .filter(([, all]) => all.length > 0)
    .map(([{ id, title, subject }, all]) => ({
      id,
      title,
      subject,
      corrections: all.length,
      sessions: new Set(all.map(({ session }) => session)).size,
      examples: all.sort(byClarity).slice(0, examples),
    }))
    .sort((a, b) => isLast(a) - isLast(b) || b.sessions - a.sessions || b.corrections - a.corrections);
  return { ...counts, kinds, themes, method: THEME_METHOD, skipped, warnings };
}
