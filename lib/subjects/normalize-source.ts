/** A CRLF checkout and the blob that git holds must give the same state. */
export function normalizeSource(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}
