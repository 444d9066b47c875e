import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useSend } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/fields";
import { lazyDialog } from "@/components/ui/lazy-dialog";

const FormDialog = lazyDialog(async () => (await import("@/components/ui/form-dialog")).FormDialog);

interface Props {
  of: "/sets/[name]/name" | "/rubrics/[name]/name";
  name: string;
  pathOf: (name: string) => string;
}

export function RenameButton({ of, name, pathOf }: Props): ReactNode {
  const router = useRouter();
  const [next, setNext] = useState<string>();
  const rename = useSend(
    "PUT",
    of,
    { name },
    { refresh: async () => router.replace(pathOf(next?.trim() ?? name)) },
  );
  return (
    <>
      <Button icon={Pencil} onClick={() => setNext(name)}>
        Rename
      </Button>
      {next !== undefined && (
        <FormDialog
          title={`Rename ${name}`}
          action="Rename"
          status={rename}
          canSubmit={next.trim() !== name}
          onSubmit={() => rename.mutate({ name: next.trim() })}
          onClose={() => setNext(undefined)}
        >
          <Field
            label="New name"
            hint="It names a folder in the repository. It is fixed once a published version names it."
          >
            <Input required value={next} onChange={({ target }) => setNext(target.value)} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
