import { route } from "@/lib/server/route";
import { listWrittenRules } from "@/lib/templates/own/written-rules";

export const GET = route({}, ({ repo }) => listWrittenRules(repo));
