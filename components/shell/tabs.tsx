import clsx from "clsx";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useShortcuts } from "@/components/ui/use-shortcuts";

export interface Tab {
  href: string;
  label: string;
}

interface Props {
  label: string;
  tabs: Tab[];
  /** The keys for the tab before and the tab after. */
  keys?: readonly string[];
}

/** The current tab is the last one that the address starts with. */
export function Tabs({ label, tabs, keys = [] }: Props): ReactNode {
  const router = useRouter();
  const pathname = usePathname();
  const current = tabs.findLast(({ href }) => `${pathname}/`.startsWith(`${href}/`));
  useShortcuts(
    keys.map((key, index) => ({
      keys: [key],
      run() {
        const next = current && tabs[tabs.indexOf(current) + (index === 0 ? -1 : 1)];
        if (next) router.push(next.href);
      },
    })),
  );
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
