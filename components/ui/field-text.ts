const itemsOf = (text: string, separator: string | RegExp) =>
  text.split(separator).flatMap((item) => item.trim() || []);

/** The filled lines of a text box that holds a list. */
export const linesOf = (text: string): string[] => itemsOf(text, "\n");

/** For items that may hold spaces, such as people's names. */
export const commaSeparated = (text: string): string[] => itemsOf(text, ",");

/** Commas separate them too. */
export const spaceSeparated = (text: string): string[] => itemsOf(text, /[\s,]/);

/** A submitted field's text, with its line ends as a file should hold them. */
export function textIn(form: FormData, name: string): string {
  return String(form.get(name)).replaceAll("\r\n", "\n");
}
