import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { send } from "@/components/api/client";
import type { FileOutline } from "@/lib/importers/files/read-table";
import type { SourceOf } from "@/lib/importers/sources";

/** The columns and first rows of the chosen file. */
export function useFileOutline({ name, content }: SourceOf<"file">): UseQueryResult<FileOutline> {
  // A key that held the content would be hashed on every draw.
  const choice = useMemo(() => `${name} ${content.length} ${crypto.randomUUID()}`, [name, content]);
  return useQuery({
    queryKey: ["file-outline", choice],
    queryFn: () => send("POST", "/file-outline", {}, { kind: "file", name, content }),
    enabled: name !== "",
    staleTime: "static",
    gcTime: 0,
  });
}
