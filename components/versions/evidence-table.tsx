import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import { formatPercent, formatScore } from "@/lib/base/text/format";
import type { ErrorCount, Version } from "@/lib/rubrics/version-schema";

function countCell({ count, of, upperBound }: ErrorCount): ReactNode {
  return (
    <>
      {count} of {of}{" "}
      {of > 0 && (
        <span
          className="text-xs whitespace-nowrap text-muted"
          title="The true rate is at most this, 95% sure"
        >
          (at most {formatPercent(upperBound)})
        </span>
      )}
    </>
  );
}

export function EvidenceTable({ evidence }: { evidence: Version["evidence"] }): ReactNode {
  const rows = (["holdout", "tune"] as const).map((split) => {
    const { falseRejections, misses, auc, mutantMisses } = evidence[split];
    const mutants = mutantMisses ? countCell(mutantMisses) : "–";
    return {
      key: split,
      cells: [split, countCell(falseRejections), countCell(misses), formatScore(auc), mutants],
    };
  });
  return (
    <div className="rounded-md border">
      <Table
        head={[
          "Split",
          "False rejections",
          "Misses",
          "AUC",
          ...(evidence.tune.mutantMisses ? ["Mutants missed"] : []),
        ]}
        rows={rows}
      />
    </div>
  );
}
