import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { get } from "@/components/api/client";
import { setPath } from "@/components/api/paths";
import { useSend } from "@/components/api/use-api";
import { RenameButton } from "@/components/shell/rename-button";
import { askFirst, tell } from "@/components/ui/ask";
import { Button } from "@/components/ui/button";
import { UndoButton } from "./undo-button";

const onError = ({ message }: Error) => tell(message, "error");

export function SetActions({ name, isEmpty = false }: { name: string; isEmpty?: boolean }): ReactNode {
  const router = useRouter();
  const remove = useSend("POST", "/sets/[name]/remove", { name });
  const purge = useSend("DELETE", "/sets/[name]/purge", { name }, { refresh: async () => router.push("/") });

  async function askToRemove(): Promise<void> {
    const lines = ["Undo brings them back, with their labels, notes and pins."];
    if (!(await askFirst({ title: `Remove every case of ${name}?`, lines, action: "Remove" }))) return;
    await remove.mutateAsync({ cases: "all" });
    tell("Removed every case. Undo brings them back.");
  }

  async function askToPurge(): Promise<void> {
    const lines = await get("/sets/[name]/purge", { name });
    if (await askFirst({ title: `Delete ${name} for good?`, lines, action: "Delete" }))
      purge.mutate(undefined, { onError });
  }

  return (
    <div className="flex flex-wrap justify-center gap-2">
      <UndoButton set={name} />
      <RenameButton of="/sets/[name]/name" name={name} pathOf={(next) => `${setPath(next)}/summary`} />
      {!isEmpty && <Button onClick={() => askToRemove().catch(onError)}>Remove all cases</Button>}
      <Button icon={Trash2} onClick={() => askToPurge().catch(onError)}>
        Delete the set
      </Button>
    </div>
  );
}
