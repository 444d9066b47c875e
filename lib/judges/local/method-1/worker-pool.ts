import { once } from "node:events";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import { builtFolder } from "@/lib/base/package-files";
import type { EncoderFiles } from "../methods";
import type { TokenVectors } from "./token-vectors";

const IDLE_MS = 10 * 60_000;
/** About half a second's work: long diffs are shared out, and one test does not start a second thread. */
const TASK_CHARS = 1500;

type Encoded = Map<string, TokenVectors>;

function inTasks(texts: readonly string[]): string[][] {
  const tasks: string[][] = [];
  let room = 0;
  for (const text of texts) {
    if (room <= 0) {
      tasks.push([]);
      room = TASK_CHARS;
    }
    tasks.at(-1)?.push(text);
    room -= text.length;
  }
  return tasks;
}

/** Encoder threads, started as needed. A line that is already on its way is not encoded twice. */
export class WorkerPool {
  readonly #queue: PQueue;
  readonly #idle: Worker[] = [];
  readonly #underWay = new Map<string, Promise<Encoded>>();
  readonly #idleTimer = setTimeout(() => {
    for (const worker of this.#idle.splice(0)) void worker.terminate();
  }, IDLE_MS).unref();

  constructor(
    readonly files: EncoderFiles,
    threads: number,
  ) {
    this.#queue = new PQueue({ concurrency: threads });
  }

  async encode(texts: readonly string[], signal?: AbortSignal): Promise<Encoded> {
    const encoded: Encoded = new Map();
    // Another caller's task may be cancelled. Its lines are then left for the next round.
    for (let left = texts; left.length > 0; left = left.filter((text) => !encoded.has(text))) {
      signal?.throwIfAborted();
      const others = new Set(left.flatMap((text) => this.#underWay.get(text) ?? []));
      const tasks = inTasks(left.filter((text) => !this.#underWay.has(text)));
      const results = await Promise.all([
        // Short jobs go first, so that trying one wording does not wait behind a run's diffs.
        ...tasks.map((task) => this.#enqueue(task, -tasks.length, signal)),
        ...[...others].map((task) => task.catch(() => undefined)),
      ]);
      for (const text of left) {
        const vectors = results.find((result) => result?.has(text))?.get(text);
        if (vectors) encoded.set(text, vectors);
      }
    }
    return encoded;
  }

  #enqueue(texts: string[], priority: number, signal?: AbortSignal): Promise<Encoded> {
    const task = this.#queue
      .add(() => this.#run(texts, signal), { priority })
      .finally(() => {
        for (const text of texts) this.#underWay.delete(text);
      });
    for (const text of texts) this.#underWay.set(text, task);
    return task;
  }

  #start(): Worker {
    const script = join(builtFolder(), "encoder-worker.mjs");
    // Fetched at run time, so that Next does not try to bundle the worker.
    const threads = process.getBuiltinModule("node:worker_threads");
    const worker = new threads.Worker(script, { workerData: this.files, execArgv: [] });
    // A task that is waiting on the thread hears the error too, and reports it.
    return worker.on("error", () => undefined);
  }

  async #run(texts: string[], signal?: AbortSignal): Promise<Encoded> {
    signal?.throwIfAborted();
    const worker = this.#idle.pop() ?? this.#start();
    worker.ref();
    try {
      worker.postMessage(texts);
      const [encoded] = (await once(worker, "message", { signal })) as [Encoded];
      // An idle thread must not keep a command from ending.
      worker.unref();
      this.#idle.push(worker);
      this.#idleTimer.refresh();
      return encoded;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }
}
