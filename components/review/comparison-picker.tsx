import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import type { Comparison } from "@/lib/tuning/review/review-lists";
import type { Side } from "@/lib/tuning/sides";

interface Props {
  sides: Side[];
  comparison: Comparison;
  onVariant: (id: string) => void;
  onAgainst: (id: string) => void;
}

export function ComparisonPicker({ sides, comparison, onVariant, onAgainst }: Props): ReactNode {
  const shared = { className: "max-w-44", options: sides.map(({ id, title }) => [id, title] as const) };
  return (
    <>
      <Select {...shared} aria-label="Variant" value={comparison.variant.id} onChange={onVariant} />
      <span className="text-muted">against</span>
      <Select {...shared} aria-label="Against" value={comparison.against.id} onChange={onAgainst} />
    </>
  );
}
