/** A page's address and its API route share these. */
export const rubricPath = (name: string): string => `/rubrics/${encodeURIComponent(name)}`;
export const setPath = (name: string): string => `/sets/${encodeURIComponent(name)}`;

export const casePath = (owner: string, id: string): string => `${owner}/case?id=${encodeURIComponent(id)}`;
export const importPath = (set: string): string => `/import?set=${encodeURIComponent(set)}`;

export function reviewPath(rubric: string, view: Record<string, string>): string {
  return `${rubricPath(rubric)}/review?${new URLSearchParams(view)}`;
}
