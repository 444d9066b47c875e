import {
  keepPreviousData,
  queryOptions,
  skipToken,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { AREAS_READ } from "./areas-read";
import { apiUrl, get, send, stream } from "./client";
import type { AddressFor, BodyOf, Params, ProgressOf, ResultOf, StreamingAddress, Verb } from "./route-types";
import { catchUp } from "./use-changes";

/** The query behind `useApi`, for a hook that needs other options or the cache's key. Null params wait. */
export function apiQuery<A extends AddressFor<"GET">>(address: A, params: Params<"GET", A> | null) {
  return queryOptions<ResultOf<"GET", A>>({
    queryKey: [params ? apiUrl(address, params) : null],
    queryFn: params ? ({ signal }) => get(address, params, signal) : skipToken,
    meta: { reads: AREAS_READ[address] },
  });
}

/** What a route answers, kept fresh as the files that it reads change. Null params wait. */
export function useApi<A extends AddressFor<"GET">>(
  address: A,
  params: Params<"GET", A> | null,
  { keepPrevious = false } = {},
): UseQueryResult<ResultOf<"GET", A>> {
  return useQuery({
    ...apiQuery(address, params),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** A change. It counts as done once the screen has caught up with it, by the stamps unless `refresh` is given. */
export function useSend<V extends Exclude<Verb, "GET">, A extends AddressFor<V>>(
  verb: V,
  address: A,
  params: Params<V, A>,
  { refresh }: { refresh?: () => Promise<unknown> } = {},
): UseMutationResult<ResultOf<V, A>, Error, BodyOf<V, A>> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body: BodyOf<V, A>) => send(verb, address, params, body),
    onSuccess: () => (refresh ? refresh() : catchUp(client)),
  });
}

export type StreamingMutation<A extends StreamingAddress> = UseMutationResult<
  ResultOf<"POST", A>,
  Error,
  BodyOf<"POST", A>
> & {
  progress: ProgressOf<A> | null;
  cancel(): void;
};

/** Short work on a streaming route, which is of use only to its screen. Leaving that cancels it. */
export function useStreamingMutation<A extends StreamingAddress>(
  address: A,
  params: Params<"POST", A>,
): StreamingMutation<A> {
  const [progress, onProgress] = useState<ProgressOf<A> | null>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const mutation = useMutation({
    mutationFn: (body: BodyOf<"POST", A>) => {
      running.current?.abort();
      running.current = new AbortController();
      onProgress(null);
      return stream(address, params, body, { signal: running.current.signal, onProgress });
    },
  });
  const cancel = () => {
    running.current?.abort();
    mutation.reset();
  };
  return { ...mutation, progress, cancel };
}
