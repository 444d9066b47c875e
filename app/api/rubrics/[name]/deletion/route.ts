import { describeDeletion } from "@/lib/housekeeping/delete-rubric";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => describeDeletion(repo, name));
