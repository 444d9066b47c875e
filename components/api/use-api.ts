import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { get, send, stream } from "./client";

/** What a route answers, kept fresh as files change. A null path waits. */
export function useApi<T>(path: string | null, { keepPrevious = false } = {}): UseQueryResult<T> {
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => get<T>(path ?? "", signal),
    enabled: path !== null,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** A change. It counts as done once the screen has caught up with it. */
export function useSend<Result, Input>(
  method: "POST" | "PUT",
  path: string,
): UseMutationResult<Result, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => send<Result>(method, path, input),
    onSuccess: () => client.invalidateQueries(),
  });
}

export type StreamingMutation<Result, Input, Progress> = UseMutationResult<Result, Error, Input> & {
  progress: Progress | null;
  cancel(): void;
};

/** Work on a streaming route. Leaving the screen cancels it. */
export function useStreamingMutation<Result, Input, Progress>(
  path: string,
): StreamingMutation<Result, Input, Progress> {
  const [progress, onProgress] = useState<Progress | null>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const mutation = useMutation({
    mutationFn: (input: Input) => {
      running.current?.abort();
      running.current = new AbortController();
      onProgress(null);
      return stream<Result, Progress>(path, input, { signal: running.current.signal, onProgress });
    },
  });
  const cancel = () => {
    running.current?.abort();
    mutation.reset();
  };
  return { ...mutation, progress, cancel };
}
