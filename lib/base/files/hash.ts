import { hash } from "node:crypto";

/** JSON with sorted keys and no spaces, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  let fields = "";
  for (const key of Object.keys(value).sort()) {
    const each = (value as Record<string, unknown>)[key];
    if (each !== undefined) fields += `${fields && ","}${JSON.stringify(key)}:${canonicalJson(each)}`;
  }
  return `{${fields}}`;
}

export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}

/** The first `digits` hex digits of SHA-256 over a value's canonical JSON. */
export function hashOf(value: unknown, digits = 16): string {
  return sha256(canonicalJson(value)).slice(0, digits);
}
