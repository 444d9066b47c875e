import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { parseAsString, useQueryState } from "nuqs";
import { useEffect, useEffectEvent, useState } from "react";
import { get } from "@/components/api/client";
import { useApi } from "@/components/api/use-api";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { countServed, type QueueEntry } from "@/lib/labelling/queue-entry";
import type { SetView } from "@/lib/labelling/set-view";
import { REFRESH_MS, roundOf } from "./refit-round";

export interface Queue {
  current?: CaseRow;
  /** The current case is on the screen, so it can be judged. */
  isShown: boolean;
  /** Nothing is on its way to the screen. */
  isSettled: boolean;
  /** The note that a person wrote on the current case. */
  note?: string;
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
export function useQueue(view: SetView): Queue {
  const { name, rows } = view;
  const served = countServed(rows);
  const query = useQuery({
    queryKey: ["queue", name, roundOf(view)],
    queryFn: async ({ signal }) => ({ served, entries: await get("/sets/[name]/queue", { name }, signal) }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    meta: { reads: [] },
  });
  const { entries: ranked = [], served: servedThen = 0 } = query.data ?? {};
  const rowsById = new Map(rows.map((row) => [row.id, row]));
  const entries = ranked.filter((entry) => !rowsById.get(entry.id)?.personLabel);
  const [id, go] = useQueryState("case", parseAsString);
  const [passed, setPassed] = useState<string[]>([]);
  const [reasons, setReasons] = useState<ReadonlyMap<string, QueueEntry["reason"]>>(new Map());
  const ahead = entries.filter((entry) => !passed.includes(entry.id));
  const [head] = ahead;
  const current = rowsById.get(id ?? head?.id ?? "");

  // The open case, and each skipped one, has taken a turn of the ranking, so the next is the best of the kind that the turn after calls for.
  const kindOf = (entry?: QueueEntry) => `${entry?.reason} ${rowsById.get(entry?.id ?? "")?.split}`;
  const others = ahead.filter((entry) => entry.id !== current?.id);
  const skipped = entries.length - ahead.length;
  const turn = ranked[served + skipped + 1 - servedThen];
  const next = others.find((entry) => kindOf(entry) === kindOf(turn)) ?? others[0];

  function serve(entry: QueueEntry | undefined): void {
    if (entry) setReasons((all) => new Map(all).set(entry.id, entry.reason));
    void go(entry?.id ?? null);
  }
  const serveHead = useEffectEvent(() => serve(head));
  useEffect(() => {
    if (id === null && head) serveHead();
  }, [id, head]);

  const shown = useApi("/sets/[name]/case", current ? { name, query: { id: current.id } } : null);
  // Fetched ahead, so that the next case is there with the key press.
  useApi("/sets/[name]/case", next ? { name, query: { id: next.id } } : null);

  function open(wanted: string): void {
    setPassed((all) => all.filter((each) => each !== wanted));
    void go(wanted);
  }

  return {
    current,
    isShown: shown.isSuccess,
    isSettled: current ? !shown.isPending : !query.isLoading,
    note: shown.data?.ownNote,
    isLoading: query.isLoading,
    error: query.error,
    waiting: entries.length,
    reasonFor: (wanted) => reasons.get(wanted) ?? ranked.find((entry) => entry.id === wanted)?.reason,
    open,
    advance() {
      if (!current) return;
      setPassed([...passed, current.id]);
      serve(next);
    },
    back() {
      const last = passed.at(-1);
      if (last) open(last);
    },
    restart() {
      setPassed([]);
      void query.refetch();
      void go(null);
    },
  };
}
