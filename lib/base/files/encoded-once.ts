type Field = [key: string, json: Buffer];

const encoded = new WeakMap<object, Field[]>();

/**
 * Encodes a large record's fields now, so that hashing it and writing it share the work, which is most of
 * the cost of each. The record is frozen, since a later edit would not be seen.
 */
export function encodeOnce<T extends Record<string, string>>(record: T): T {
  const fields = Object.entries(record).map(([key, text]): Field => [key, Buffer.from(JSON.stringify(text))]);
  encoded.set(record, fields);
  return Object.freeze(record);
}

function piecesOf(fields: readonly (readonly [key: string, ...json: Buffer[]])[]): Buffer[] {
  const pieces = fields.flatMap(([key, ...json], at) => [
    Buffer.from(`${at > 0 ? "," : ""}${JSON.stringify(key)}:`),
    ...json,
  ]);
  return [Buffer.from("{"), ...pieces, Buffer.from("}")];
}

/** The canonical JSON of a record that went through `encodeOnce`, in pieces. */
export function encodedCanonically(value: unknown): Buffer[] | undefined {
  const fields = encoded.get(value as object);
  return fields && piecesOf(fields.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** The bytes of `JSON.stringify(value)`, in pieces, reusing any field that went through `encodeOnce`. */
export function jsonPieces(value: unknown): Buffer[] {
  const own = encoded.get(value as object);
  if (own) return piecesOf(own);
  const isPlain = typeof value === "object" && value !== null && !Array.isArray(value);
  const entries = isPlain ? Object.entries(value).filter(([, each]) => each !== undefined) : [];
  if (!entries.some(([, each]) => encoded.has(each))) return [Buffer.from(JSON.stringify(value))];
  return piecesOf(entries.map(([key, each]) => [key, ...jsonPieces(each)]));
}
