/** The reader's own time, year first like every other date on screen. */
export function formatMoment(at: string): string {
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return at;
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

export function formatDay(at: string): string {
  return formatMoment(at).slice(0, 10);
}
