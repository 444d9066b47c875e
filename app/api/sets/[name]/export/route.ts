import { validate } from "@/lib/base/files/validate";
import { exportOptionsSchema, exportSet } from "@/lib/exporters/export-set";
import { route } from "@/lib/server/route";

const TYPES = { csv: "text/csv", jsonl: "application/x-ndjson" };

// It takes no `holdout`: following a link must not record an opening.
export const GET = route(async ({ repo, name, query }) => {
  const options = validate(
    exportOptionsSchema,
    { format: query("format"), rubric: query("rubric") },
    "The request",
  );
  const { content, format } = await exportSet(repo, name, options);
  return new Response(content, {
    headers: {
      "content-type": `${TYPES[format]}; charset=utf-8`,
      "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}.${format}`,
      "cache-control": "no-store",
    },
  });
});
