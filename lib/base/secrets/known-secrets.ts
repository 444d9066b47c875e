import { rules } from "@secretlint/secretlint-rule-preset-recommend";

type Rule = (typeof rules)[number];
type Context = Parameters<Rule["create"]>[0];
type Source = Parameters<NonNullable<ReturnType<Rule["create"]>["file"]>>[0];

export interface KnownSecret {
  /** The name of secretlint's message, such as `AWSAccountID`. */
  kind: string;
  /** Where the finding starts, which may be at the name before the secret. */
  start: number;
  secretStart: number;
  end: number;
}

/** Some rules start the range at the secret's name but give it only the secret's length. */
function rangeOf(
  content: string,
  [start, end]: readonly [number, number],
  data: object = {},
): Omit<KnownSecret, "kind"> {
  for (const value of Object.values(data)) {
    const at = typeof value === "string" && value.length === end - start ? content.indexOf(value, start) : -1;
    if (at >= 0) return { start, secretStart: at, end: at + end - start };
  }
  return { start, secretStart: start, end };
}

let scan = { content: "", found: [] as KnownSecret[] };

const context: Context = {
  sharedOptions: {},
  createTranslator: () => (messageId, data) => ({ message: "", messageId: String(messageId), data }),
  ignore: () => undefined,
  report: ({ range, message }) =>
    scan.found.push({ kind: message.messageId, ...rangeOf(scan.content, range, message.data) }),
};

const SCANNERS = rules
  // A `secretlint-disable` comment must not let a secret into a set.
  .filter(({ meta }) => !meta.id.endsWith("filter-comments"))
  .map((rule) => rule.create(context, { enableIDScanRule: rule.meta.id.endsWith("aws") }));

/**
 * Where secretlint's recommended rules see a secret, in order. The rules are called directly: secretlint's own
 * runner keeps a hundred profiler marks from every call and searches them all, so an import would slow to a stop.
 */
export function findKnownSecrets(content: string): KnownSecret[] {
  scan = { content, found: [] };
  // No scanner reads more of a text than this, and none is asynchronous for a file of this kind.
  const source = { content, filePath: "text.txt", ext: ".txt" } as Source;
  for (const scanner of SCANNERS) void scanner.file?.(source);
  return scan.found.sort((a, b) => a.start - b.start);
}

/** `found` is in order, and may overlap. */
export function replaceFound(
  content: string,
  found: readonly Pick<KnownSecret, "start" | "end">[],
  mask: string,
): string {
  let result = "";
  let done = 0;
  for (const { start, end } of found) {
    if (start >= done) result += content.slice(done, start) + mask;
    done = Math.max(done, end);
  }
  return result + content.slice(done);
}
