import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { get } from "@/components/api/client";
import { rubricPath } from "@/components/api/paths";
import { useSend } from "@/components/api/use-api";
import { RenameButton } from "@/components/shell/rename-button";
import { askFirst, tell } from "@/components/ui/ask";
import { Button } from "@/components/ui/button";

const onError = ({ message }: Error) => tell(message, "error");

export function RubricActions({ name }: { name: string }): ReactNode {
  const router = useRouter();
  const remove = useSend("DELETE", "/rubrics/[name]", { name }, { refresh: async () => router.push("/") });

  async function askToDelete(): Promise<void> {
    const lines = await get("/rubrics/[name]/deletion", { name });
    if (await askFirst({ title: `Delete ${name}?`, lines, action: "Delete" }))
      remove.mutate(undefined, { onError });
  }

  return (
    <div className="flex justify-end gap-2 border-t pt-3">
      <RenameButton of="/rubrics/[name]/name" name={name} pathOf={rubricPath} />
      <Button icon={Trash2} onClick={() => askToDelete().catch(onError)}>
        Delete the rubric
      </Button>
    </div>
  );
}
