import { RubricError } from "@/lib/base/errors";

export const SHORTEST_PREFIX = 4;

/** The case with this id, or the only one whose id starts so. */
export function findById<Found>(
  cases: ReadonlyMap<string, Found>,
  text: string,
  sets: readonly string[],
): Found {
  const exact = cases.get(text);
  if (exact) return exact;
  const [first, second] =
    text.length >= SHORTEST_PREFIX ? [...cases].filter(([id]) => id.startsWith(text)) : [];
  if (first && !second) return first[1];
  const owner = sets.length === 1 ? `Set "${sets[0]}" has` : `Sets "${sets.join('", "')}" have`;
  const fault = second ? "several cases that start with" : "no case";
  throw new RubricError(
    "not-found",
    `${owner} ${fault} "${text}". List the ids with "rubric cases ${sets[0] ?? "SET"}".`,
  );
}
