import { normalizeSource } from "./normalize-source";
import type { State } from "./state";

/** The one way from a change to its state. Blob hashes say nothing to a judge, so their lines go. */
export function changeState(title: string, paths: readonly string[], patch: string): State {
  const diff = normalizeSource(patch).replace(/\nindex [0-9a-f]+\.\.[0-9a-f]+(?: \d+)?(?=\n)/g, "");
  return { title, files: paths.join("\n"), diff };
}
