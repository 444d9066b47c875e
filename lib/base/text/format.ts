/** Not `toLocaleString`, whose first call costs a command 20 ms. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

export function formatScore(score: number | null | undefined): string {
  return score === null || score === undefined ? "–" : score.toFixed(3);
}

/** Three decimals like a score, or more when the threshold needs them. */
export function formatThreshold(threshold: number): string {
  return Number(threshold.toFixed(3)) === threshold ? threshold.toFixed(3) : String(threshold);
}

export function formatPercent(share: number): string {
  const percent = share * 100;
  return `${Number(percent.toFixed(percent < 10 ? 1 : 0))}%`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toFixed(1)} h`;
}

export function formatDollars(dollars: number): string {
  return dollars > 0 && dollars < 0.01 ? "under $0.01" : `$${dollars.toFixed(2)}`;
}

export function formatMegabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** For a name, a title or a line of code inside a line of a report, where it must neither start another nor turn this one round. */
export function oneLine(text: string): string {
  return text.replace(/[^\P{Cc}\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

/** The first few, and how many more there are. */
export function someOf(names: readonly string[], most = 3): string {
  const more = names.length > most ? ` and ${formatCount(names.length - most)} more` : "";
  return names.slice(0, most).join(", ") + more;
}
