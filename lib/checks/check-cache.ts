import * as z from "zod";
import { readTextIfPresent } from "@/lib/base/files/read";
import { localFile, writeAtomically } from "@/lib/base/files/write";
import { scoreSchema } from "@/lib/judges/judge";

const ENTRIES_KEPT = 2000;
const cacheSchema = z.array(z.tuple([z.string(), scoreSchema]));

/** The latest scores that `check` asked for, so that a retried commit asks only about what changed. */
export class CheckCache {
  readonly #scores: Map<string, number>;
  #isChanged = false;

  constructor(readonly repo: string) {
    try {
      this.#scores = new Map(cacheSchema.parse(JSON.parse(readTextIfPresent(this.#file) ?? "[]")));
    } catch {
      // Losing it costs a few requests and nothing else.
      this.#scores = new Map();
    }
  }

  get #file() {
    return localFile(this.repo, "check-cache.json");
  }

  get(key: string): number | undefined {
    return this.#scores.get(key);
  }

  set(key: string, score: number): void {
    this.#scores.set(key, score);
    this.#isChanged = true;
  }

  save(): void {
    if (this.#isChanged)
      writeAtomically(this.#file.path, JSON.stringify([...this.#scores].slice(-ENTRIES_KEPT)));
  }
}
