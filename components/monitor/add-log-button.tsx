import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { lazyDialog } from "@/components/ui/lazy-dialog";

const LogsDialog = lazyDialog(async () => (await import("./logs-dialog")).LogsDialog);

export function AddLogButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Upload} onClick={() => setOpen(true)}>
        Logs from the Action
      </Button>
      {isOpen && <LogsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
