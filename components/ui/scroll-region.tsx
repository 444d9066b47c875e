import type { ComponentProps, ReactNode } from "react";

/** A named part of a screen that scrolls. It takes the focus, so that the keyboard can scroll it too. */
export function ScrollRegion({ label, ...props }: ComponentProps<"section"> & { label: string }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus
  return <section aria-label={label} tabIndex={0} {...props} />;
}
