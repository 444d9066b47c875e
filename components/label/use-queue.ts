import { useQuery } from "@tanstack/react-query";
import { parseAsString, useQueryState } from "nuqs";
import { useEffect, useState } from "react";
import { get } from "@/components/api/client";
import { useApi } from "@/components/api/use-api";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import type { QueueEntry } from "@/lib/labelling/queue-entry";
import type { SetView } from "@/lib/labelling/set-view";

const RANK_EVERY_MS = 15_000;

export interface Queue {
  current?: CaseRow;
  /** The current case is on the screen, so it can be judged. */
  isShown: boolean;
  isLoading: boolean;
  error: Error | null;
  waiting: number;
  reasonFor(id: string): QueueEntry["reason"] | undefined;
  open(id: string): void;
  advance(): void;
  back(): void;
  restart(): void;
}

/** The open case stays put while the queue behind it is ranked again. */
export function useQueue({ name, rows }: SetView): Queue {
  // Ranking reads every score, so it is done now and then and not after each label.
  const query = useQuery({
    queryKey: ["queue", name, rows.length],
    queryFn: ({ signal }) => get("/sets/[name]/queue", { name }, signal),
    refetchInterval: RANK_EVERY_MS,
    meta: { reads: [] },
  });
  const settled = new Set(rows.flatMap(({ id, personLabel }) => (personLabel ? id : [])));
  const entries = (query.data ?? []).filter((entry) => !settled.has(entry.id));
  const [id, go] = useQueryState("case", parseAsString);
  const [passed, setPassed] = useState<Partial<QueueEntry>[]>([]);
  const [head, second] = entries.filter((entry) => !passed.some((each) => each.id === entry.id));
  const current = rows.find((row) => row.id === (id ?? head?.id));
  const next = head?.id === current?.id ? second : head;
  useEffect(() => {
    if (id === null && head) void go(head.id);
  }, [id, head, go]);

  const shown = useApi("/sets/[name]/case", current ? { name, query: { id: current.id } } : null);
  // Fetched ahead, so that the next case is there with the key press.
  useApi("/sets/[name]/case", next ? { name, query: { id: next.id } } : null);

  function open(wanted: string): void {
    setPassed((all) => all.filter((each) => each.id !== wanted));
    void go(wanted);
  }

  return {
    current,
    isShown: shown.isSuccess,
    isLoading: query.isLoading,
    error: query.error,
    waiting: entries.length,
    reasonFor: (wanted) => passed.find((each) => each.id === wanted)?.reason,
    open,
    advance() {
      if (!current) return;
      setPassed([...passed, query.data?.find((entry) => entry.id === current.id) ?? { id: current.id }]);
      void go(next?.id ?? null);
    },
    back() {
      const last = passed.at(-1)?.id;
      if (last) open(last);
    },
    restart() {
      setPassed([]);
      void query.refetch();
      void go(null);
    },
  };
}
