import { resolveVersions, sharedNumbers } from "@/lib/publishing/resolve-versions";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => sharedNumbers(repo, name));

export const POST = route({}, ({ repo, name }) => resolveVersions(repo, name));
