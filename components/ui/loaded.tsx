import type { UseQueryResult } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "./notice";

/** A query's data. After an error, what was loaded before stays below it, so that no edit is lost. */
export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  return (
    <>
      {query.error && (
        <div className="p-4">
          <Notice tone="error">
            {query.error.message}
            <p className="text-muted">This page will catch up by itself once that is put right.</p>
          </Notice>
        </div>
      )}
      {query.data !== undefined && children(query.data)}
      {query.isLoading && (
        <p role="status" className="m-auto flex items-center gap-2 p-8 text-muted">
          <LoaderCircle size={14} aria-hidden className="animate-spin" /> Loading…
        </p>
      )}
    </>
  );
}
