/** An event's time, as its agent wrote it, in ISO form. */
export function dateOf(at: string | undefined): string | undefined {
  // Cursor writes "5:23 PM (UTC+5:30)", and `Date.parse` takes what is in brackets for a comment.
  const offset = (_: string, sign: string, hours: string, minutes = "00") =>
    `GMT${sign}${hours.padStart(2, "0")}${minutes}`;
  const time = Date.parse(
    (at ?? "").replace(/\(UTC([+-])(\d\d?)(?::(\d\d))?\)/, offset).replace("(UTC)", "GMT"),
  );
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}
