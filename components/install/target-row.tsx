import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { Target } from "@/lib/install/target-names";
import type { TargetStatus } from "@/lib/install/targets";

const TITLES = {
  git: "Git hooks",
  claude: "Claude Code hook",
  codex: "Codex hook",
  cursor: "Cursor hook",
  gemini: "Gemini CLI hook",
  copilot: "Copilot hook",
  action: "GitHub Action",
  skill: "Agent’s guide",
};

interface Props {
  status: TargetStatus;
  disabled: boolean;
  onChange: (target: Target, remove: boolean) => void;
}

export function TargetRow({ status: { target, installed, detail }, disabled, onChange }: Props): ReactNode {
  const verb = installed ? "Remove" : "Install";
  return (
    <li className="flex items-center gap-3 px-3 py-2">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3">
        <span className="w-32 font-medium">{TITLES[target]}</span>
        <span className="flex w-24">
          <Badge tone={installed ? "good" : "neutral"}>{installed ? "installed" : "not installed"}</Badge>
        </span>
        <span className="grow basis-72 text-muted wrap-anywhere">{detail}</span>
      </div>
      <Button
        aria-label={`${verb} ${TITLES[target]}`}
        disabled={disabled}
        onClick={() => onChange(target, installed)}
      >
        {verb}
      </Button>
    </li>
  );
}
