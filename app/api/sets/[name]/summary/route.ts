import { readSetReport } from "@/lib/labelling/set-report";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readSetReport(repo, name));
