import { openRubricContext } from "@/lib/scoring/rubric-context";
import { route } from "@/lib/server/route";
import { similarPassFinder } from "@/lib/tuning/review/similar-case";

export const GET = route(async ({ repo, name, query }) => {
  const rule = { passWhen: query("passWhen") !== "false", threshold: Number(query("threshold") ?? 0.5) };
  return similarPassFinder(
    await openRubricContext(repo, name),
    query("variant") ?? "",
    rule,
  )(query("id") ?? "");
});
