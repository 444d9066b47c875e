import { basename } from "node:path";
import { changeStamp } from "@/lib/server/change-stamp";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo }) => ({ repository: basename(repo), stamp: changeStamp(repo) }));
