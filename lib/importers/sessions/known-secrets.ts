import { rules } from "@secretlint/secretlint-rule-preset-recommend";

type Rule = (typeof rules)[number];
type Context = Parameters<Rule["create"]>[0];
type Source = Parameters<NonNullable<ReturnType<Rule["create"]>["file"]>>[0];

// A `secretlint-disable` comment must not let a secret into a set.
const SCANNERS = rules.filter(({ meta }) => !meta.id.endsWith("filter-comments"));

/** Some rules start the range at the secret's name but give it only the secret's length. */
function endOf(content: string, [start, end]: readonly [number, number], data: object = {}): number {
  const ends = Object.values(data).map((value) => {
    const at = typeof value === "string" ? content.indexOf(value, start) : -1;
    return at >= 0 && at <= end ? at + String(value).length : 0;
  });
  return Math.max(end, ...ends);
}

/**
 * Where secretlint's recommended rules see a secret, in order. The rules are called directly: secretlint's own
 * runner keeps a hundred profiler marks from every call and searches them all, so an import would slow to a stop.
 */
export async function findKnownSecrets(content: string): Promise<{ start: number; end: number }[]> {
  const found: { start: number; end: number }[] = [];
  const context: Context = {
    sharedOptions: {},
    createTranslator: () => (messageId, data) => ({ message: "", messageId: String(messageId), data }),
    ignore: () => undefined,
    report: ({ range, message }) => found.push({ start: range[0], end: endOf(content, range, message.data) }),
  };
  // No scanner reads more of a text than this.
  const source = { content, filePath: "transcript.txt", ext: ".txt" } as Source;
  for (const rule of SCANNERS) {
    await rule.create(context, { enableIDScanRule: rule.meta.id.endsWith("aws") }).file?.(source);
  }
  return found.sort((a, b) => a.start - b.start);
}
