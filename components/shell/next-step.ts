import { importPath, rubricPath, setPath } from "@/components/api/paths";
import type { NextStep } from "@/lib/overview/standing";

/** What to do next, and where. */
export function nextStepLink(rubric: string, set: string, next: NextStep): { text: string; href: string } {
  const base = rubricPath(rubric);
  const steps: Record<NextStep, [string, string]> = {
    import: ["Import your own cases", importPath(set)],
    label: ["Label good and bad cases", setPath(set)],
    score: ["Score the wordings", base],
    judge: ["Connect a judge that reasons", "/judges"],
    review: ["Review its wrong verdicts", `${base}/review`],
    publish: ["Compare and publish", base],
    "publish-gates": ["Check its gates and publish", base],
    enforce: ["Install the git hooks", `${base}/versions`],
    watch: ["See what it rejects", `${base}/monitor`],
  };
  const [text, href] = steps[next];
  return { text, href };
}
