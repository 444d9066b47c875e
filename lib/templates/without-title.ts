import { isWording, type Variant } from "@/lib/rubrics/variant-schema";

const NAMES_PLACE = /\/|\.\w|files$/;

/**
 * A title that sounds harmless would raise a matcher's score of a risky change. It holds each line to the field
 * that the line names, so a wording whose every line names another never reads the title.
 */
export function withoutTitle(variant: Variant): Variant {
  if (!isWording(variant)) return variant;
  const { statement, trueWhen, falseWhen } = variant;
  const held = (line: string) => `\`${NAMES_PLACE.test(line) ? "files" : "diff"}\` ${line}`;
  return {
    ...variant,
    // It is read only in place of an empty side.
    statement: trueWhen.length > 0 ? statement : statement.replace("change", "`diff`"),
    trueWhen: trueWhen.map(held),
    falseWhen: falseWhen.map(held),
  };
}
