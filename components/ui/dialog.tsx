import * as Radix from "@radix-ui/react-dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button";

const SHAPES = {
  form: "top-[7vh] left-1/2 max-h-[86vh] w-[min(640px,94vw)] -translate-x-1/2 rounded-lg",
  wide: "top-[7vh] left-1/2 max-h-[86vh] w-[min(960px,94vw)] -translate-x-1/2 rounded-lg",
  sheet: "inset-y-0 right-0 w-[min(max(1240px,78vw),94vw)]",
};

interface Props {
  title: string;
  shape?: keyof typeof SHAPES;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Focus starts on the element marked `data-autofocus`, or its form's first field. */
export function Dialog({ title, shape = "form", onClose, children }: Props): ReactNode {
  const [opener] = useState(() => document.activeElement);
  const isTypedIn = useRef(false);

  function focusFirst(event: Event): void {
    event.preventDefault();
    const content = event.currentTarget as HTMLElement;
    const first =
      content.querySelector<HTMLElement>("[data-autofocus]") ??
      content.querySelector<HTMLElement>("form :is(input, select, textarea)");
    (first ?? content).focus();
  }

  /** Radix does this only for a trigger of its own. */
  function returnFocus(): void {
    if (opener instanceof HTMLElement && document.activeElement === document.body)
      opener.focus({ preventScroll: true });
  }
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-20 bg-scrim" />
        <Radix.Content
          aria-describedby={undefined}
          onOpenAutoFocus={focusFirst}
          onCloseAutoFocus={returnFocus}
          onInput={({ target }) => {
            isTypedIn.current ||= !(target instanceof HTMLSelectElement);
          }}
          // A stray click must not throw away what was typed.
          onInteractOutside={(event) => isTypedIn.current && event.preventDefault()}
          className={clsx(
            "fixed z-30 flex flex-col overflow-hidden border bg-surface shadow-2xl outline-none",
            SHAPES[shape],
          )}
        >
          <div className="flex h-11 shrink-0 items-center justify-between border-b pr-2 pl-4">
            <Radix.Title className="font-semibold">{title}</Radix.Title>
            <Button look="quiet" icon={X} title="Close" onClick={onClose} />
          </div>
          <div
            className={
              shape === "sheet" ? "flex min-h-0 flex-1" : "flex flex-col gap-4 overflow-auto p-4 *:shrink-0"
            }
          >
            {children}
          </div>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex items-center justify-end gap-2">{children}</div>;
}
