/** A feature is named `FIELD:WORD`, or `FIELD:(MEASURE)`. */
export function fieldOf(feature: string): string {
  return feature.split(":", 1)[0] ?? "";
}

export function isLength(feature: string): boolean {
  return feature.endsWith(":(length)");
}

/** An author can change these without changing what the code does. */
export function easyWayRound(feature: string): "title" | "length" | undefined {
  return fieldOf(feature) === "title" ? "title" : isLength(feature) ? "length" : undefined;
}

/** `without` names features, whole fields, or `length` for the length of every field. */
export function isStruck(feature: string, without: ReadonlySet<string>): boolean {
  return (
    without.has(feature) || without.has(fieldOf(feature)) || (without.has("length") && isLength(feature))
  );
}
