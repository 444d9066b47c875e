import { planPurge, purge } from "@/lib/housekeeping/purge";
import { route } from "@/lib/server/route";

/** What deleting the set for good would cost. */
export const GET = route({}, ({ repo, name }) => planPurge(repo, name, "all").consequences);

export const DELETE = route({}, ({ repo, name }) => purge(repo, planPurge(repo, name, "all")));
