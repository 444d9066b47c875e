import { readLiveChallenge } from "@/lib/monitor/live-challenge";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readLiveChallenge(repo, name));
