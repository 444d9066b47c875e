import { readQueue } from "@/lib/labelling/read-queue";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readQueue(repo, name));
