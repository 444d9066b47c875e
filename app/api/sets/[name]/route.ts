import { readSetView } from "@/lib/cases/set-view";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, name }) => readSetView(repo, name));
