import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

export interface Tab {
  href: string;
  label: string;
}

/** The current tab is the last one that the address starts with. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const pathname = usePathname();
  const current = tabs.findLast(({ href }) => `${pathname}/`.startsWith(`${href}/`));
  return (
    <nav aria-label={label} className="flex h-full gap-1">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab === current ? "page" : undefined}
          className={clsx(
            "flex items-center border-b-2 px-2.5 pt-0.5",
            tab === current ? "border-accent font-medium" : "border-transparent text-muted hover:text-ink",
          )}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
