import type { Annotation } from "./annotations";

const percentEncoded = (text: string, special: RegExp) =>
  text.replace(special, (found) => encodeURIComponent(found));
const data = (text: string) => percentEncoded(text, /[%\r\n]/g);
const property = (text: string) => percentEncoded(text, /[%\r\n:,]/g);

/** Workflow commands, one a line, which GitHub shows as annotations. */
export function githubReport(annotations: readonly Annotation[]): string {
  return annotations
    .map(({ level, path, line, title, message }) => {
      const place = path === undefined ? "" : `file=${property(path)},line=${line},`;
      return `::${level} ${place}title=${property(title)}::${data(message)}`;
    })
    .join("\n");
}
