import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const KINDS = {
  info: { Icon: Info, classes: "bg-raised [&>svg]:text-muted" },
  done: { Icon: CircleCheck, classes: "bg-good-soft [&>svg]:text-good" },
  warn: { Icon: TriangleAlert, classes: "bg-warn-soft [&>svg]:text-warn" },
  error: { Icon: CircleAlert, classes: "bg-bad-soft [&>svg]:text-bad" },
};

export function Notice({
  tone = "info",
  children,
}: {
  tone?: keyof typeof KINDS;
  children: ReactNode;
}): ReactNode {
  const { Icon, classes } = KINDS[tone];
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={clsx("flex gap-2 rounded-md px-3 py-2", classes)}
    >
      <Icon size={15} aria-hidden className="mt-0.5 shrink-0" />
      <div className="min-w-0 flex-1 whitespace-pre-line wrap-anywhere">{children}</div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="error">{error.message}</Notice>;
}

export function Warnings({ of }: { of: readonly string[] }): ReactNode {
  return of.length > 0 && <Notice tone="warn">{of.join("\n")}</Notice>;
}
