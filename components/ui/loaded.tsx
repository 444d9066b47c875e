import { type UseQueryResult, useQueryClient } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { isRubricError } from "@/lib/base/errors";
import { TextButton, TextLink } from "./button";
import { Notice } from "./notice";

/** A query's data. After an error, what was loaded before stays below it, so that no edit is lost. */
export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  const client = useQueryClient();
  return (
    <>
      {query.error && (
        <div className="mx-auto w-full max-w-6xl p-4">
          <Notice tone="error">
            {query.error.message}
            <p className="mt-1 flex flex-wrap gap-x-3">
              {isRubricError(query.error) && query.error.code === "not-found" ? (
                <TextLink href="/">See the rubrics and sets</TextLink>
              ) : (
                <>
                  <span className="text-muted">This page catches up by itself when a file changes.</span>
                  <TextButton onClick={() => client.invalidateQueries()}>Load it again</TextButton>
                </>
              )}
            </p>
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
