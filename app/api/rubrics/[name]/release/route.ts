import { changeRelease, releaseChangeSchema } from "@/lib/publishing/release";
import { route } from "@/lib/server/route";

export const PUT = route({ body: releaseChangeSchema }, ({ repo, name, body }) =>
  changeRelease(repo, name, body),
);
