import { createHash } from "node:crypto";
import { encodedCanonically } from "./encoded-once";

/** JSON with sorted keys and no spaces, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  const entries = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, each]) => `${JSON.stringify(key)}:${canonicalJson(each)}`).join(",")}}`;
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The first `digits` hex digits of SHA-256 over a value's canonical JSON. */
export function hashOf(value: unknown, digits = 16): string {
  const hash = createHash("sha256");
  for (const piece of encodedCanonically(value) ?? [canonicalJson(value)]) hash.update(piece);
  return hash.digest("hex").slice(0, digits);
}
