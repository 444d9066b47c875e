import { changeRelease, releaseChangeSchema } from "@/lib/publishing/release";
import { route } from "@/lib/server/route";

export const PUT = route(async ({ repo, name, body }) =>
  changeRelease(repo, name, await body(releaseChangeSchema)),
);
