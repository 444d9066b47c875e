import { LRUCache } from "lru-cache";
import { sha256 } from "@/lib/base/files/hash";
import { processWide } from "@/lib/base/process-wide";
import type { State } from "@/lib/subjects/state";
import type { EncoderCache } from "../../judge";
import type { BestLine } from "./matching";
import { packVectors, type TokenVectors, unpackVectors } from "./token-vectors";

const VECTOR_BYTES = 256_000_000;
/** Some 200 bytes each. */
const BEST_LINES = 200_000;
const BEST_LINES_A_STATE = 256;

/** By criterion, oldest first. */
export type BestLines = Map<string, BestLine>;

const memory = processWide("matcher-notes", () => ({
  vectors: new LRUCache<string, TokenVectors>({
    maxSize: VECTOR_BYTES,
    sizeCalculation: ({ values }, key) => values.length + 2 * key.length + 300,
  }),
  bestLines: new LRUCache<string, BestLines>({
    maxSize: BEST_LINES,
    sizeCalculation: ({ size }) => size + 1,
  }),
}));

/**
 * What one model has worked out. Code repeats its lines, and an edit leaves most criteria as they were,
 * so each line's vectors and each criterion's best line are kept: in memory, and in a store if there is one.
 */
export class EncodingCache {
  /** Notes that may have come from a store lie apart in memory, so a judge that was given none never meets them. */
  constructor(
    private readonly model: string,
    private readonly owner = "",
    private readonly store?: EncoderCache,
  ) {}

  #memoryKey(key: string): string {
    return `${this.owner}\0${this.model}\0${key}`;
  }

  #storeKey(kind: string, key: string): string {
    return sha256(JSON.stringify([this.model, kind, key]));
  }

  hasVectors(text: string): boolean {
    return memory.vectors.has(this.#memoryKey(text)) || !!this.store?.has(this.#storeKey("vectors", text));
  }

  vectors(text: string): TokenVectors | undefined {
    const kept = memory.vectors.get(this.#memoryKey(text));
    if (kept) return kept;
    const bytes = this.store?.read(this.#storeKey("vectors", text));
    const stored = bytes && unpackVectors(bytes);
    if (stored) memory.vectors.set(this.#memoryKey(text), stored);
    return stored;
  }

  keepVectors(text: string, vectors: TokenVectors): void {
    if (memory.vectors.has(this.#memoryKey(text))) return;
    memory.vectors.set(this.#memoryKey(text), vectors);
    this.store?.write(this.#storeKey("vectors", text), packVectors(vectors));
  }

  /** A copy, to add to and hand to `keep`. */
  bestLines(state: State): { known: BestLines; keep(): void } {
    // Not a canonical hash: the order of the fields breaks ties.
    const stateKey = sha256(JSON.stringify(state));
    const [inMemory, inStore] = [this.#memoryKey(stateKey), this.#storeKey("best-lines", stateKey)];
    const stored = () => JSON.parse(Buffer.from(this.store?.read(inStore) ?? "[]").toString());
    const known: BestLines = new Map(memory.bestLines.get(inMemory) ?? stored());
    const keep = () => {
      const newest = [...known].slice(-BEST_LINES_A_STATE);
      memory.bestLines.set(inMemory, new Map(newest));
      this.store?.write(inStore, Buffer.from(JSON.stringify(newest)));
    };
    return { known, keep };
  }
}
