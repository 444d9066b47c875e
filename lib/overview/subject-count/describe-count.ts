import { formatCount, plural, someOf } from "@/lib/base/text/format";
import { extensionOf } from "@/lib/subjects/languages";
import type { Selection } from "@/lib/subjects/selection";
import type { SelectorName } from "@/lib/subjects/selectors";
import type { SubjectCount } from "./tally";

const NOUNS: Record<SelectorName, [one: string, many?: string]> = {
  catch: ["catch block"],
  throw: ["throw"],
  call: ["call"],
  class: ["class", "classes"],
  if: ["if"],
  loop: ["loop"],
  import: ["import"],
  string: ["string"],
};

export function nounOf({ subject, select }: Pick<Selection, "subject" | "select">): [string, string?] {
  if (select === undefined) return [subject];
  return typeof select === "string" ? NOUNS[select] : ["match", "matches"];
}

/** "31 catch blocks in 20 files". */
export function describeFound(selection: Selection, { found, holders, unit }: SubjectCount): string {
  const spread = found > holders ? ` in ${plural(holders, unit)}` : "";
  return plural(found, ...nounOf(selection)) + spread;
}

/** What was looked through, and what `when` left out. */
export function describeReach({ unit, read, toRead, isPart, unconcerned }: SubjectCount): string {
  const rest = unconcerned > 0 ? ` The expression leaves out ${formatCount(unconcerned)} more.` : "";
  if (read < toRead) return `So far, in ${formatCount(read)} of ${plural(toRead, unit)}.`;
  if (unit === "commit")
    return `${isPart ? "Only in the last" : "In this branch’s"} ${plural(toRead, unit)}.${rest}`;
  if (toRead === 0)
    return "The globs match no committed file to read. They start at the top of the repository.";
  return isPart
    ? `Only in a sample of ${plural(toRead, unit)}: the globs match more.${rest}`
    : `Read from ${plural(toRead, "committed file")}.${rest}`;
}

export function describeLeftOut({ reason, places }: SubjectCount["leftOut"][number], unit: string): string {
  const endings = [...new Set(places.map(extensionOf))].flatMap((each) => (each ? `.${each}` : []));
  return `Left out ${plural(places.length, unit)}${endings.length > 0 ? ` (${someOf(endings)})` : ""}: ${reason}`;
}
