import { RubricError } from "@/lib/base/errors";

/** In bytes. docs/files.md lists them. */
export const SIZE_LIMITS = {
  yaml: 250_000,
  line: 100_000_000,
  namedFile: 250_000_000,
  /** A named file in base64 must fit. */
  request: 350_000_000,
  storedFile: 1_000_000_000,
} as const;

/** Of one reply from the network, in bytes. docs/files.md lists them. */
export const REPLY_LIMITS = {
  judge: 10_000_000,
  github: 50_000_000,
  slack: 1_000_000,
  modelFile: 100_000_000,
  /** An ONNX file can be no larger. */
  otherWeights: 2_000_000_000,
} as const;

export const MAX_DEPTH = 64;

export function tooLarge(place: string, limit: number, fix: string): RubricError {
  const size = limit < 1e6 ? `${limit / 1e3} kB` : `${limit / 1e6} MB`;
  return new RubricError("input", `${place} is larger than the limit of ${size}. ${fix}`);
}

export function tooDeep(place: string): RubricError {
  return new RubricError("input", `${place}: this is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
}

/** Also true of a value that holds itself. */
export function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return room === 0 || Object.values(value).some((each) => isTooDeep(each, room - 1));
}
