import * as z from "zod";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import type { SubjectKind } from "./kinds";
import { SELECTOR_EXAMPLE, SELECTOR_NAMES, type Selector } from "./selectors";

/** Which subjects a rubric is about, in the files that its globs match. */
export interface Selection<Kind extends SubjectKind = SubjectKind> {
  subject: Kind;
  /** For the subject `node`. */
  select?: Selector;
  /** Only subjects whose text matches this regular expression. */
  when?: string;
  /** More calls that declare a test. */
  testNames?: readonly string[];
  /** Only these are cut. By default, all that this build knows. */
  languages?: readonly string[];
  /** For a version that was calibrated before these counted as tests. */
  skipsOneLineMatchers?: boolean;
}

const ruleSchema = z.record(z.string(), z.unknown()).refine((rule) => Object.keys(rule).length > 0, {
  error: `is empty. Give it a pattern, as in { pattern: ${SELECTOR_EXAMPLE} }.`,
});

export const selectorSchema = z.union([z.enum(SELECTOR_NAMES), ruleSchema], {
  error: ({ input }) => {
    const fix =
      typeof input === "string" && /^\w+$/.test(input) ? ` ${didYouMean(input, SELECTOR_NAMES)}` : "";
    return `must be one of ${SELECTOR_NAMES.join(", ")}, or an ast-grep rule such as { pattern: ${SELECTOR_EXAMPLE} }.${fix}`;
  },
});

export const testNamesSchema = z.array(
  z.string().regex(/^[\w$]+(\.[\w$]+)*[?!]?$/, "must be a bare name, such as adminTest."),
);

/** What an importer or a form takes, beside its own `subject`. */
export const selectionShape = {
  select: selectorSchema.optional(),
  when: z.string().min(1).optional(),
  testNames: testNamesSchema.optional(),
};

/** The same selection, for code that has asked what sort its subject is. */
export function narrowed<Kind extends SubjectKind>(selection: Selection, subject: Kind): Selection<Kind> {
  return { ...selection, subject };
}
