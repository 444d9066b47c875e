import type { ShellCall } from "../session-event";
import { commitCallsIn } from "./commit-calls";

/** One message that an agent gave to git. */
export interface Attempt {
  message: string;
  outcome: ShellCall["outcome"];
  at?: string;
  /** The short hash that git printed. */
  hash?: string;
  /** What a person said before the next attempt. */
  words: string[];
}

/** The wordings of one commit's message, in order, and the files that the agent had edited for it. */
export interface Attempts {
  attempts: Attempt[];
  paths: Set<string>;
}

/** `[main 1a2b3c4] Title` */
const MADE = /\[[^\]\n]{1,200} ([0-9a-f]{7,64})\] /g;

/** Follows one session's commits. */
export class MessageFinder {
  readonly found: Attempts[] = [];
  #edited = new Set<string>();
  #open: Attempts | undefined;

  edit(path: string): void {
    this.#edited.add(path);
  }

  message(text: string): void {
    this.#open?.attempts.at(-1)?.words.push(text);
  }

  shell({ command, outcome, output }: ShellCall, at?: string): void {
    const hashes = [...output.matchAll(MADE)].map(([, hash]) => hash);
    for (const [index, { message, isAmend }] of commitCallsIn(command).entries()) {
      const last = this.#open?.attempts.at(-1);
      const text = message ?? (isAmend ? last?.message : undefined);
      // A commit that failed and led to edits failed for its code, whatever is written next.
      const isRetry =
        last?.outcome === "refused" ||
        (last?.outcome === "failed" && (this.#edited.size === 0 || last.message === text));
      const commit = (isAmend || isRetry ? this.#open : undefined) ?? { attempts: [], paths: new Set() };
      for (const path of this.#edited) commit.paths.add(path);
      this.#edited = new Set();
      this.#open = text ? commit : undefined;
      if (!text) continue;

      if (commit.attempts.length === 0) this.found.push(commit);
      // A message that was given again as it stood was not wrong.
      commit.attempts = commit.attempts.filter((each) => each.message !== text);
      const hash = hashes[index];
      commit.attempts.push({ message: text, outcome: hash ? "ran" : outcome, at, hash, words: [] });
    }
  }
}
