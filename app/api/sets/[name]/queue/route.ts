import { readQueue } from "@/lib/cases/read-queue";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, name }) => readQueue(repo, name));
