import * as linguist from "linguist-languages";
import { extensionOf } from "./languages";

/** What GitHub's list of languages makes of a file's extension. It knows no picture or archive. */
export function fileTypeOf(path: string): "source" | "other text" | "unknown" {
  const extension = `.${extensionOf(path)}`;
  const types = Object.values(linguist)
    .filter((each) => "extensions" in each && (each.extensions as readonly string[]).includes(extension))
    .map(({ type }): string => type);
  if (types.length === 0) return "unknown";
  // Rare programming languages share `.md` and `.txt`.
  const isCode = types.includes("programming") || types.includes("markup");
  return isCode && !types.includes("prose") ? "source" : "other text";
}
