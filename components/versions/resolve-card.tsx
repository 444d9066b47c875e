import clsx from "clsx";
import type { ReactNode } from "react";
import { useSend } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Card, WIDTHS } from "@/components/ui/card";
import { ErrorNotice, Warnings } from "@/components/ui/notice";

/** Offers to keep both of two versions that have one number, and then says what became of them. */
export function ResolveCard({ name, shared }: { name: string; shared: readonly number[] }): ReactNode {
  const resolve = useSend("POST", "/rubrics/[name]/resolve", { name });
  const done = shared.length === 0 ? resolve.data : undefined;
  if (shared.length === 0 && !done) return null;
  return (
    <div className={clsx("mx-auto w-full p-4 pb-0", WIDTHS.wide)}>
      <Card aria-label="Versions with one number" className="flex flex-col items-start gap-3 p-4">
        {done ? (
          <>
            <h2 className="font-semibold">Both are kept</h2>
            <p>
              {done.renumbered.map(({ from, to }) => `The other v${from} is now v${to}. `)}
              {done.live !== null && `v${done.live} is live. `}Compare them below, and commit.
            </p>
            <Warnings of={done.warnings} />
          </>
        ) : (
          <>
            <h2 className="font-semibold">
              Two versions are both {shared.map((number) => `v${number}`).join(", and two ")}
            </h2>
            <p>
              That happens when two branches publish at once. Yours keeps its number and stays live, and the
              other gets a new one.
            </p>
            <Button look="primary" disabled={resolve.isPending} onClick={() => resolve.mutate()}>
              Keep both
            </Button>
            <ErrorNotice error={resolve.error} />
          </>
        )}
      </Card>
    </div>
  );
}
