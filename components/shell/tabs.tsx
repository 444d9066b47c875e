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
}

/** The last one that the address starts with. */
export function currentTab(tabs: readonly Tab[], pathname: string): Tab | undefined {
  return tabs.findLast(({ href }) => `${pathname}/`.startsWith(`${href}/`));
}

/** `keys` lead to the tab before, and to the tab after. */
export function useTabKeys(tabs: readonly Tab[], keys: readonly string[]): void {
  const router = useRouter();
  const current = currentTab(tabs, usePathname());
  useShortcuts(
    keys.map((key, index) => ({
      keys: [key],
      run() {
        const next = current && tabs[tabs.indexOf(current) + (index === 0 ? -1 : 1)];
        if (next) router.push(next.href);
      },
    })),
  );
}

export function Tabs({ label, tabs }: Props): ReactNode {
  const current = currentTab(tabs, usePathname());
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
