import * as z from "zod";
import { hashOf } from "@/lib/base/files/hash";
import { appendJsonl, readJsonl } from "@/lib/base/files/jsonl";
import { setFile } from "@/lib/base/files/layout";
import { untilChanged } from "@/lib/base/files/read";
import { formatSchema } from "@/lib/base/files/schema-parts";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { CONTEXT_KINDS, type Context } from "@/lib/subjects/context";

const CONTEXT_FILE = "context.jsonl";

/** A line gives a case one kind of context. Only the first line with a hash holds its text. */
export const contextLineSchema = z.looseObject({
  format: formatSchema,
  case: z.string().min(1),
  kind: z.string(),
  hash: z.string().min(1),
  text: z.string().optional(),
});
type ContextLine = z.infer<typeof contextLineSchema>;

interface Kept {
  byCase: ReadonlyMap<string, Context>;
  hashes: ReadonlySet<string>;
}

/** A case keeps the first context of a kind that it got, so two branches' lines can be merged. */
function readKept(repo: string, set: string): Kept {
  const file = setFile(repo, set, CONTEXT_FILE);
  return untilChanged(file, () => {
    const lines = [...readJsonl(file, contextLineSchema)].map(({ value }) => value);
    const texts = new Map(lines.flatMap(({ hash, text }) => (text === undefined ? [] : [[hash, text]])));
    const byCase = new Map<string, Context>();
    for (const { case: id, kind, hash } of lines)
      if (texts.has(hash)) byCase.set(id, { [kind]: texts.get(hash), ...byCase.get(id) });
    return { byCase, hashes: new Set(texts.keys()) };
  });
}

export function readContexts(repo: string, set: string): ReadonlyMap<string, Context> {
  return readKept(repo, set).byCase;
}

/** Adds what the set lacks, with secrets masked. */
export function addContexts(
  repo: string,
  set: string,
  given: readonly { id: string; context?: Context }[],
): void {
  const lacking = (): ContextLine[] => {
    const { byCase, hashes } = readKept(repo, set);
    const written = new Set(hashes);
    return given.flatMap(({ id, context }) =>
      CONTEXT_KINDS.flatMap((kind) => {
        const found = context?.[kind];
        if (found === undefined || byCase.get(id)?.[kind] !== undefined) return [];
        const text = maskSecrets(found);
        const hash = hashOf(text);
        return { case: id, kind, hash, ...(written.size < written.add(hash).size && { text }) };
      }),
    );
  };
  if (given.some(({ context }) => context))
    withWriteLock(repo, () => appendJsonl(setFile(repo, set, CONTEXT_FILE), lacking()));
}
