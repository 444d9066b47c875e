export interface Limits {
  /** Requests to the judge and the chat model. A cached score costs none. */
  budget: number;
  /** Edits to accept at most. */
  steps: number;
  /** New words that one edit may bring. */
  editWords: number;
  /** Words in the whole wording. */
  maxWords?: number;
}

export const DEFAULT_LIMITS = { budget: 3000, steps: 8, editWords: 12 } satisfies Limits;

/** How far a wording may grow when `maxWords` is not given. */
export const DEFAULT_GROWTH = 40;
