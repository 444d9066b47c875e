import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { Button, LinkButton } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Notice, Warnings } from "@/components/ui/notice";
import { formatThreshold } from "@/lib/base/text/format";
import { uncheckedCommits } from "@/lib/install/unchecked-commits";
import type { Publication } from "@/lib/publishing/publish";
import { describeTally } from "@/lib/tuning/advice/tally";
import { EvidenceTable } from "./evidence-table";

interface Props {
  result: Publication;
  versionsPath: string;
  onClose: () => void;
}

export function PublishedDialog({ result, versionsPath, onClose }: Props): ReactNode {
  const targets = useApi("/install", {}).data;
  // Elsewhere, closing would rewrite the address, and so call the link off.
  const pathname = usePathname();
  const needsHook = targets && uncheckedCommits(targets);
  return (
    <Dialog title={`Published v${result.version}`} onClose={onClose}>
      <Notice tone="done">
        {result.file} is live in {result.mode} mode
        {result.threshold !== null && `, at threshold ${formatThreshold(result.threshold)}`}. Commit rubrics/
        and labeled-sets/ to share it; “rubric check” obeys it from now on.
      </Notice>
      {result.holdout && (
        <p className="font-medium">
          In the holdout, {result.variant} {describeTally(result.holdout)}.
        </p>
      )}
      {result.threshold !== null && <EvidenceTable evidence={result.evidence} />}
      <Warnings of={[...result.evidence.warnings, ...result.releaseWarnings]} />
      <DialogActions>
        {needsHook && <span className="mr-auto text-muted">{needsHook}</span>}
        <Button onClick={onClose}>Done</Button>
        <LinkButton
          data-autofocus
          look="primary"
          href={versionsPath}
          onClick={pathname === versionsPath ? onClose : undefined}
        >
          {needsHook ? "Install a hook →" : "See the versions"}
        </LinkButton>
      </DialogActions>
    </Dialog>
  );
}
