import { doctor } from "@/lib/doctor/doctor";
import { streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute(({ repo, signal }, onProgress) => doctor(repo, { signal, onProgress }));
