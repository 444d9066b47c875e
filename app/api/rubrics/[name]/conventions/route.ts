import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readConventions } from "@/lib/tuning/conventions/read-conventions";

export const GET = route(async ({ repo, name, query }) =>
  readConventions(await openRubricContext(repo, name), query("variant") ?? ""),
);
