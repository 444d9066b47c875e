import * as z from "zod";
import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { route } from "@/lib/server/route";

const querySchema = z.object({ id: z.string().default("") });

export const GET = route({ query: querySchema }, ({ repo, query }) => findVerdict(repo, query.id));
