import * as z from "zod";
import { findServers } from "@/lib/judges/find-servers";
import { route } from "@/lib/server/route";

const portSchema = z.int("must be a port, such as 8080.").min(1).max(65_535);

/** A POST, so that no page looks for servers unless someone asks. */
export const POST = route(
  { body: z.object({ ports: z.array(portSchema).min(1).max(20) }) },
  ({ body, signal }) => findServers(body.ports, signal),
);
