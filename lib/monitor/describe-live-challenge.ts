import type { LiveChallenge } from "./live-challenge";

export function describeLogged({ logged: { refuted, upheld, unchecked } }: LiveChallenge): string {
  return refuted + upheld + unchecked === 0
    ? "No rejection has been put to it yet."
    : `In the log: ${refuted} refuted, ${upheld} upheld, ${unchecked} with no answer.`;
}
