import { useEffect } from "react";
import { tell } from "@/components/ui/ask";
import { holdPage, kept, useKept } from "@/components/ui/kept";
import { stream } from "./client";
import type { BodyOf, Params, ProgressOf, ResultOf, StreamingAddress } from "./route-types";

interface Work<A extends StreamingAddress> {
  /** Set while it runs. */
  running?: AbortController;
  body?: BodyOf<"POST", A>;
  progress: ProgressOf<A> | null;
  data?: ResultOf<"POST", A>;
  error: Error | null;
}

export interface LongWork<A extends StreamingAddress> extends Omit<Work<A>, "running"> {
  isPending: boolean;
  isIdle: boolean;
  /** Resolves when it has ended, however that was. */
  start(body: BodyOf<"POST", A>): Promise<void>;
  /** Stops it, or forgets its outcome. */
  cancel(): void;
}

/** The keys of the work whose screen is open. */
const watched = new Set<string>();

/** Work on a streaming route that goes on when its screen is left. Its outcome waits until it has been seen. */
export function useLongWork<A extends StreamingAddress>(
  title: string,
  address: A,
  params: Params<"POST", A>,
  key = `${address} ${params.name}`,
): LongWork<A> {
  const store = kept<Work<A>>(key);
  const { running, ...work } = useKept(store) ?? { progress: null, error: null };
  useEffect(() => {
    const own = kept<Work<A>>(key);
    watched.add(key);
    return () => {
      watched.delete(key);
      if (!own.get()?.running) own.set(undefined);
    };
  }, [key]);

  function cancel(): void {
    const { running, progress = null } = store.get() ?? {};
    running?.abort();
    store.set({ progress: running ? progress : null, error: null });
    holdPage(key, false);
  }

  async function start(body: BodyOf<"POST", A>): Promise<void> {
    cancel();
    const controller = new AbortController();
    function show(next: Partial<Work<A>>): void {
      if (controller.signal.aborted) return;
      store.set({ body, progress: null, error: null, ...next });
      holdPage(key, next.running !== undefined);
    }
    show({ running: controller });
    const onProgress = (progress: ProgressOf<A>) => show({ running: controller, progress });
    await stream(address, params, body, { signal: controller.signal, onProgress }).then(
      (data) => show({ data }),
      (error: Error) => show({ error }),
    );
    if (watched.has(key) || controller.signal.aborted) return;
    const error = store.get()?.error;
    if (error) tell(`${title} failed. ${error.message}`, "error");
    else tell(`${title} has finished. Its screen shows what came of it.`);
  }

  const isPending = running !== undefined;
  return { ...work, isPending, isIdle: !isPending && !("data" in work) && !work.error, start, cancel };
}
