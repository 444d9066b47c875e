import { RubricError } from "@/lib/base/errors";

// Node 20 decodes Windows-1252 as Latin-1, which differs in just this range.
const WINDOWS_1252_FROM_0X80 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

export interface Decoded {
  text: string;
  warning?: string;
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0 && bytes[3] === 0))
    return "utf-16le";
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[2] === 0 && bytes[1] !== 0))
    return "utf-16be";
  return undefined;
}

/** Text with plain newlines, from the encodings that editors and spreadsheets save in. */
export function decodeText(bytes: Uint8Array, name: string): Decoded {
  const order = utf16Order(bytes);
  if (!order && bytes.includes(0)) {
    throw new RubricError("input", `${name} is not a text file. If it is a workbook, save the sheet as CSV.`);
  }
  // A lone carriage return ends lines only if it ends the first one; elsewhere it is part of the text.
  const plain = (text: string) =>
    text
      .replace(/^\uFEFF+/, "")
      .replace(/^[^\r\n]*\r(?!\r*\n)/.test(text) ? /\r\n?/g : /(?<!\r)\r+\n/g, "\n");
  try {
    return { text: plain(new TextDecoder(order ?? "utf-8", { fatal: true }).decode(bytes)) };
  } catch {
    const text = Buffer.from(bytes)
      .toString("latin1")
      .replace(/[\u0080-\u009F]/g, (byte) => WINDOWS_1252_FROM_0X80.charAt(byte.charCodeAt(0) - 0x80));
    const warning = `${name} is not UTF-8, so it was read as Windows-1252. If accents look wrong, save it as UTF-8.`;
    return { text: plain(text), warning };
  }
}
