import { fileSourceSchema } from "@/lib/importers/files/file-source";
import { outlineFile } from "@/lib/importers/files/read-table";
import { route } from "@/lib/server/route";

export const POST = route({ body: fileSourceSchema }, ({ body }) => outlineFile(body));
