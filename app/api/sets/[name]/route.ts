import { readSetView } from "@/lib/labelling/set-view";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readSetView(repo, name));
