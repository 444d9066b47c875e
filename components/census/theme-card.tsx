import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { plural } from "@/lib/base/text/format";
import type { ThemeTally } from "@/lib/importers/sessions/census";

export function ThemeCard({ theme, onStart }: { theme: ThemeTally; onStart: () => void }): ReactNode {
  return (
    <Card aria-label={theme.title}>
      <div className="flex flex-wrap items-center gap-3 px-4 py-2">
        <h3 className="font-semibold">{theme.title}</h3>
        <span className="mr-auto text-muted">
          {plural(theme.corrections, "correction")} in {plural(theme.sessions, "session")}
        </span>
        <Button onClick={onStart}>Start a rubric</Button>
      </div>
      <ul>
        {theme.examples.map(({ id, kind, words, matched, paths }) => (
          <li key={id} className="flex items-start gap-3 border-t px-4 py-2">
            <span className="w-20 shrink-0">
              <Badge tone={kind === "refused" ? "warn" : "neutral"}>{kind}</Badge>
            </span>
            <div className="min-w-0">
              <p className="line-clamp-3 wrap-anywhere">{words || "No reason was given."}</p>
              <p className="truncate text-xs text-muted">
                {matched.length > 0 && `Matched “${matched.join("”, “")}” · `}
                <span className="font-mono">{paths.join(", ")}</span>
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
