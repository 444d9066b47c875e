import { rubricPath } from "@/components/api/paths";

export function reviewPath(rubric: string, view: Record<string, string>): string {
  return `${rubricPath(rubric)}/review?${new URLSearchParams(view)}`;
}
