import { RE2JS } from "re2js";

/** RE2 takes linear time, whatever a user writes. */
export function compileRegex(source: string): RE2JS {
  return RE2JS.compile(source, RE2JS.MULTILINE);
}

/** It follows the name of the key. Undefined for an expression that can be used. */
export function faultOfRegex(source: string): string | undefined {
  try {
    compileRegex(source);
    return undefined;
  } catch (error) {
    const cause = (error as Error).message.replace(/^error parsing regexp: /, "");
    return `is not a regular expression that RE2 can read (${cause}). It has no look-around or back-reference; an example is 'fetch\\(|axios'.`;
  }
}
