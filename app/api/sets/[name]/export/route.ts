import { exportOptionsSchema, exportSet } from "@/lib/exporters/export-set";
import { route } from "@/lib/server/route";

const TYPES = { csv: "text/csv", jsonl: "application/x-ndjson" };

const querySchema = exportOptionsSchema.omit({ holdout: true });

// It takes no `holdout`: following a link must not record an opening.
export const GET = route({ query: querySchema }, async ({ repo, name, query }) => {
  const { content, format } = await exportSet(repo, name, query);
  return new Response(content, {
    headers: {
      "content-type": `${TYPES[format]}; charset=utf-8`,
      "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}.${format}`,
      "cache-control": "no-store",
    },
  });
});
