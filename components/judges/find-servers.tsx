import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSend } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { spaceSeparated } from "@/components/ui/field-text";
import { Input } from "@/components/ui/fields";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import type { FoundServer } from "@/lib/judges/find-servers";
import { presetOf, USUAL_PORTS } from "@/lib/judges/presets";

export function FindServers({ onPick }: { onPick: (server: FoundServer, model: string) => void }): ReactNode {
  const [ports, setPorts] = useState(USUAL_PORTS.join(" "));
  const find = useSend("POST", "/model-servers", {});
  return (
    <>
      <form
        className="flex items-center gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          find.mutate({ ports: spaceSeparated(ports).map(Number) });
        }}
      >
        <Button icon={Search} type="submit" disabled={find.isPending}>
          Look on this machine
        </Button>
        <span className="text-muted">for a model server, on the ports</span>
        <Input
          aria-label="Ports"
          required
          className="w-52 font-mono text-xs"
          value={ports}
          onChange={({ target }) => setPorts(target.value)}
        />
      </form>
      <ErrorNotice error={find.error} />
      {find.data?.length === 0 && (
        <Notice>No model server answers on those ports. Start one, or add a hosted judge below.</Notice>
      )}
      {find.data?.map((server) => (
        <div key={server.url} className="flex flex-wrap items-center gap-2">
          {server.preset ? presetOf(server.preset).title : "A model server"} at {server.url}
          {server.models.length === 0 && " has no model yet."}
          {server.models.map((model) => (
            <Button key={model} onClick={() => onPick(server, model)}>
              Use <span className="max-w-80 truncate font-mono text-xs">{model}</span>
            </Button>
          ))}
        </div>
      ))}
    </>
  );
}
