import { doctor } from "@/lib/doctor/doctor";
import { type Report, streamingRoute } from "@/lib/server/route";

export const POST = streamingRoute({}, ({ repo, signal }, onProgress: Report<string>) =>
  doctor(repo, { signal, onProgress }),
);
