/** The addresses of pages. */
export const rubricPath = (name: string): string => `/rubrics/${encodeURIComponent(name)}`;
export const setPath = (name: string): string => `/sets/${encodeURIComponent(name)}`;

export const importPath = (set: string): string => `/import?set=${encodeURIComponent(set)}`;

export function reviewPath(rubric: string, view: Record<string, string>): string {
  return `${rubricPath(rubric)}/review?${new URLSearchParams(view)}`;
}

export function newPath(rule: string, globs: readonly string[] = []): string {
  return `/new?${new URLSearchParams([["rule", rule], ...globs.map((glob) => ["glob", glob])])}`;
}
