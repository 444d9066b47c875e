import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { readCaseView } from "@/lib/tuning/rubric-view";

export const GET = route(async ({ repo, name, query }) =>
  readCaseView(await openRubricContext(repo, name), query("id") ?? ""),
);
