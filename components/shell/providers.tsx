"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useState } from "react";

// The server is on this machine, so it can be reached when the browser thinks itself offline.
const defaultOptions = {
  queries: { retry: false, networkMode: "always", refetchOnWindowFocus: false },
  mutations: { networkMode: "always" },
} as const;

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return (
    <NuqsAdapter>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
    </NuqsAdapter>
  );
}
