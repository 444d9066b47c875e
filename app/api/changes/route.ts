import { readChanges } from "@/lib/server/change-stamp";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo }) => readChanges(repo));
