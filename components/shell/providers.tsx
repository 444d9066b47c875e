"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useState } from "react";
import { CHANGES_KEY } from "@/components/api/use-changes";
import type { Changes } from "@/lib/server/change-stamp";

// The server is on this machine, so it can be reached when the browser thinks itself offline.
const defaultOptions = {
  queries: { retry: false, networkMode: "always", refetchOnWindowFocus: false },
  mutations: { networkMode: "always" },
} as const;

/** `changes` was read before any of the screen's data, so no change after that goes unseen. */
export function Providers({ changes, children }: { changes: Changes; children: ReactNode }): ReactNode {
  const [client] = useState(() => {
    const fresh = new QueryClient({ defaultOptions });
    fresh.setQueryData(CHANGES_KEY, changes);
    return fresh;
  });
  return (
    <NuqsAdapter>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
    </NuqsAdapter>
  );
}
