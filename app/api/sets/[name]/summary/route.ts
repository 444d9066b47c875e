import { readSetReport } from "@/lib/cases/set-report";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, name }) => readSetReport(repo, name));
