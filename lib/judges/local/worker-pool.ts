import { once } from "node:events";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { toRubricError } from "@/lib/errors";
import { copiedFiles, packagePath } from "@/lib/package-files";
import type { Answer, JudgeRequest } from "../judge";
import { type TokenVectors, textsOf } from "./method";
import type { ModelFiles } from "./model-files";

const VECTOR_CACHE_BYTES = 256_000_000;
const IDLE_MS = 10 * 60_000;

export interface EncoderFiles extends ModelFiles {
  /** The folder of the runtime's WebAssembly, where that is not beside its JavaScript. */
  runtime?: string;
}

export interface Task {
  request: JudgeRequest;
  known: Map<string, TokenVectors>;
}

export interface TaskResult {
  answers: Answer[];
  encoded: Map<string, TokenVectors>;
}

/**
 * Encoder threads, started as needed. Code repeats its lines and wordings change more often than
 * code, so the vectors of every line are kept here, where any thread can be given them.
 */
export class WorkerPool {
  readonly #queue: PQueue;
  readonly #idle: Worker[] = [];
  readonly #vectors = new LRUCache<string, TokenVectors>({
    maxSize: VECTOR_CACHE_BYTES,
    sizeCalculation: ({ values }, text) => values.length + 2 * text.length + 300,
  });
  readonly #idleTimer = setTimeout(() => {
    for (const worker of this.#idle.splice(0)) void worker.terminate();
  }, IDLE_MS).unref();

  constructor(
    readonly files: ModelFiles,
    threads: number,
  ) {
    this.#queue = new PQueue({ concurrency: threads });
  }

  hasRead(text: string): boolean {
    return this.#vectors.has(text);
  }

  answer(request: JudgeRequest, signal?: AbortSignal): Promise<Answer[]> {
    return this.#queue.add(() => this.#run(request, signal));
  }

  #start(runtime?: string): Worker {
    const script = join(copiedFiles()?.folder ?? packagePath("dist"), "encoder-worker.mjs");
    const workerData: EncoderFiles = { ...this.files, runtime };
    // Fetched at run time, so that Next does not try to bundle the worker.
    const threads = process.getBuiltinModule("node:worker_threads");
    const worker = new threads.Worker(script, { workerData, execArgv: [] });
    // A task that is waiting on the thread hears the error too, and reports it.
    return worker.on("error", () => undefined);
  }

  async #run(request: JudgeRequest, signal?: AbortSignal): Promise<Answer[]> {
    signal?.throwIfAborted();
    const known = new Map<string, TokenVectors>();
    for (const text of textsOf(request)) {
      const vectors = this.#vectors.get(text);
      if (vectors) known.set(text, vectors);
    }

    // Answered and not thrown: the fault is not the model's.
    const runtime = await copiedFiles()?.runtime().catch(toRubricError);
    if (runtime instanceof Error) return request.questions.map(() => ({ error: runtime.message }));

    const worker = this.#idle.pop() ?? this.#start(runtime);
    worker.ref();
    try {
      worker.postMessage({ request, known } satisfies Task);
      const [{ answers, encoded }] = (await once(worker, "message", { signal })) as [TaskResult];
      for (const [text, vectors] of encoded) this.#vectors.set(text, vectors);
      // An idle thread must not keep a command from ending.
      worker.unref();
      this.#idle.push(worker);
      this.#idleTimer.refresh();
      return answers;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }
}
