import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useSend } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { plural } from "@/lib/base/text/format";

export function AddLogButton(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const add = useSend("POST", "/logs", {});
  async function upload(input: HTMLInputElement): Promise<void> {
    add.mutate(
      await Promise.all(
        [...(input.files ?? [])].map(async (file) => ({ name: file.name, text: await file.text() })),
      ),
    );
    input.value = "";
  }
  return (
    <>
      <ErrorNotice error={add.error} />
      {add.data && (
        <span role="status" className="text-muted">
          Added{" "}
          {plural(
            add.data.reduce((sum, { added }) => sum + added, 0),
            "verdict",
          )}
          .
        </span>
      )}
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        aria-label="Logs from the Action"
        onChange={(event) => upload(event.target)}
      />
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        Add logs from the Action
      </Button>
    </>
  );
}
