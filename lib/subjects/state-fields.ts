interface FieldDefinition {
  /**
   * - `content`: the text that is judged. It alone is cut to fit.
   * - `place`: where the content is. The same content elsewhere is another subject.
   * - `title`: what someone called it. Rewording that leaves the subject the same.
   * - `index`: a list of what the content touches.
   */
  role: "content" | "place" | "title" | "index";
  /** The lowest rank that holds text gives the headline. Null never does. */
  headlineRank: number | null;
}

/**
 * Every field that a kind of subject may have. A stored state does not name its kind, so whatever
 * is worked out from a state alone goes by these. The judge reads them in this order, and published
 * thresholds rest on it: put a new field anywhere, but move none.
 */
export const FIELD_DEFINITIONS = {
  title: { role: "title", headlineRank: 1 },
  message: { role: "content", headlineRank: 1 },
  path: { role: "place", headlineRank: null },
  files: { role: "index", headlineRank: 4 },
  comment: { role: "content", headlineRank: 2 },
  code: { role: "content", headlineRank: 3 },
  diff: { role: "content", headlineRank: 5 },
} satisfies Record<string, FieldDefinition>;

export type StateField = keyof typeof FIELD_DEFINITIONS;

export const STATE_FIELDS = Object.keys(FIELD_DEFINITIONS) as StateField[];

export function fieldsWithRole(...roles: FieldDefinition["role"][]): StateField[] {
  return STATE_FIELDS.filter((field) => roles.includes(FIELD_DEFINITIONS[field].role));
}

export const CONTENT_FIELDS = fieldsWithRole("content");

export const HEADLINE_FIELDS = STATE_FIELDS.flatMap((field) => {
  const rank = FIELD_DEFINITIONS[field].headlineRank;
  return rank === null ? [] : { field, rank };
})
  .sort((a, b) => a.rank - b.rank)
  .map(({ field }) => field);
