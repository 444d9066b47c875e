import type { EncoderCache, Judge, Match } from "@/lib/judges/judge";
import type { Wording } from "../request-keys";

/** By repeat number; there may be holes. */
export type Repeats = readonly (number | undefined)[];

export interface HeldScores {
  /** The model whose scores these are. A store that holds none, or follows each wording's own, has none. */
  model: string | undefined;
  repeats(wording: Wording, stateKey: string): Repeats | undefined;
}

export interface NewScore {
  wording: Wording;
  stateKey: string;
  repeat: number;
  score: number;
  matches?: Match[];
}

export interface ScoreWriter {
  saveReply(model: string, latencyMs: number, scores: readonly NewScore[]): void;
  saveFailure(wording: Wording, stateKey: string, message: string): void;
}

/** Where scores are kept between requests. It is passed in, so that a hook loads no SQLite. */
export interface ScoreStore {
  /** It gives only the scores of the model that answered last, so a change of model means asking again. */
  followsModel: boolean;
  read(judge: Judge, wordings: readonly Wording[]): HeldScores;
  openWriter(judge: Judge): ScoreWriter;
  /** For an embedded judge's own notes. */
  openEncoderCache?(): EncoderCache & { close(): void };
}

/** For scores that must be fresh, and must not move a stored one. */
export const NO_STORE: ScoreStore = {
  followsModel: false,
  read: () => ({ model: undefined, repeats: () => undefined }),
  openWriter: () => ({ saveReply: () => undefined, saveFailure: () => undefined }),
};

export function scoresIn(repeats: Repeats | undefined): number[] {
  return repeats?.filter((score) => score !== undefined) ?? [];
}
