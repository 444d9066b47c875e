/** The one error that is capped, and its cap. A rubric's target has exactly one of these. */
export interface ErrorCap {
  falseRejections?: number;
  misses?: number;
}

export function cappedError({ misses }: ErrorCap): keyof ErrorCap {
  return misses === undefined ? "falseRejections" : "misses";
}

export function capOf({ misses, falseRejections }: ErrorCap): number {
  return misses ?? falseRejections ?? 0;
}
