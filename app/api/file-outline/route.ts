import { fileSourceSchema } from "@/lib/importers/files/file-source";
import { outlineFile } from "@/lib/importers/files/read-table";
import { route } from "@/lib/server/route";

export const POST = route(async ({ body }) => outlineFile(await body(fileSourceSchema)));
