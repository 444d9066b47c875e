import type { ReactNode } from "react";
import { useApi, useSend } from "@/components/api/use-api";
import { TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { JudgeSummary } from "@/lib/overview/judges-view";

export function ApprovalNotice({
  judge: { name, destination, awaitsApproval },
}: {
  judge: JudgeSummary;
}): ReactNode {
  const approve = useSend("POST", "/judges", {});
  if (!destination || !awaitsApproval) return null;
  return (
    <Notice tone="warn">
      The judge “{name}” sends this repository’s code to <strong>{destination.origin}</strong>
      {destination.variable && (
        <>
          , with the value of <strong>{destination.variable}</strong> as its key
        </>
      )}
      . The app sends nothing there until you{" "}
      <TextButton onClick={() => approve.mutate(destination)}>allow it</TextButton>. {approve.error?.message}
    </Notice>
  );
}

/** For the judges that a rubric uses. */
export function RubricApprovals({ rubric }: { rubric: string }): ReactNode {
  const judges = useApi("/judges", {}).data ?? [];
  return judges
    .filter(({ usedBy, awaitsApproval }) => awaitsApproval && usedBy.includes(rubric))
    .map((judge) => (
      <div key={judge.name} className="border-b p-2">
        <ApprovalNotice judge={judge} />
      </div>
    ));
}
