import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  plain: "border bg-surface hover:bg-raised",
  primary: "bg-accent text-surface hover:opacity-90",
  quiet: "text-muted hover:bg-raised hover:text-ink",
  good: "border border-good/40 bg-good-soft text-good hover:border-good",
  bad: "border border-bad/40 bg-bad-soft text-bad hover:border-bad",
};

interface Look {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

export function buttonClasses(look: keyof typeof LOOKS = "plain", hasText = true): string {
  return clsx(
    "inline-flex h-7.5 shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap disabled:opacity-50",
    hasText ? "px-2.5" : "w-7.5",
    LOOKS[look],
  );
}

/** With no children it is an icon alone, and `title` names it. */
export function Button({ look, icon: Icon, children, ...props }: Look & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      aria-label={children ? undefined : props.title}
      className={buttonClasses(look, !!children)}
      {...props}
    >
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </button>
  );
}

export function LinkButton({
  look,
  icon: Icon,
  children,
  ...props
}: Look & ComponentProps<typeof Link>): ReactNode {
  return (
    <Link className={buttonClasses(look)} {...props}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </Link>
  );
}

const IN_TEXT = "font-medium text-accent underline underline-offset-2";

/** An action inside a sentence. */
export function TextButton(props: ComponentProps<"button">): ReactNode {
  return <button type="button" className={IN_TEXT} {...props} />;
}

export function TextLink(props: ComponentProps<typeof Link>): ReactNode {
  return <Link className={IN_TEXT} {...props} />;
}
