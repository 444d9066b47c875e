import type { ReactNode } from "react";
import { reviewPath } from "@/components/api/paths";
import { ApproachView } from "@/components/cases/approach-view";
import { LabelBadge } from "@/components/cases/label-badge";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/fields";
import { Table } from "@/components/ui/table";
import { formatScore } from "@/lib/base/text/format";
import { describeFlips, diffVersions, type LaterScore } from "@/lib/publishing/version-diff";
import type { Version } from "@/lib/rubrics/version-schema";
import type { RubricView } from "@/lib/tuning/rubric-view";

interface Props {
  versions: Version[];
  from: Version;
  to: Version;
  later: LaterScore[];
  view?: RubricView;
  onPick: (ends: { from?: number; to?: number }) => void;
  onClose: () => void;
}

export function DiffDialog({ versions, from, to, later, view, onPick, onClose }: Props): ReactNode {
  const diff = diffVersions(from, to, later);
  const options = versions.map(
    ({ version, variant }) => [`${version}`, `v${version} ${variant ?? "gates alone"}`] as const,
  );
  const headlines = new Map(view?.rows.map(({ id, headline }) => [id, headline]));
  const ends = [
    ["from", from, to],
    ["to", to, from],
  ] as const;
  const flips = diff.flips.map((flip) => ({
    key: flip.id,
    cells: [
      <Badge key="change" tone={flip.fixed ? "good" : "bad"}>
        {flip.fixed ? "fixed" : "broken"}
      </Badge>,
      headlines.has(flip.id) ? (
        <TextLink key="case" href={reviewPath(to.rubric, { case: flip.id })}>
          {headlines.get(flip.id)}
        </TextLink>
      ) : (
        `${flip.id} (${flip.split})`
      ),
      <LabelBadge key="label" label={flip.label} />,
      formatScore(flip.from),
      formatScore(flip.to),
    ],
  }));
  return (
    <Dialog shape="wide" title="Compare two versions" onClose={onClose}>
      <div className="grid grid-cols-2 gap-4">
        {ends.map(([end, version, other]) => (
          <div key={end} className="flex min-w-0 flex-col gap-3">
            <Select
              aria-label={end === "from" ? "From" : "To"}
              value={`${version.version}`}
              options={options}
              onChange={(picked) => onPick({ [end]: Number(picked) })}
            />
            <ApproachView approach={version} against={other} passWhen={version.passWhen} />
          </div>
        ))}
      </div>
      {diff.settings.length > 0 && (
        <Card className="whitespace-pre-line wrap-anywhere">
          <Table
            head={["Setting", `v${from.version}`, `v${to.version}`]}
            rows={diff.settings.map((setting) => ({
              key: setting.name,
              cells: [setting.name, setting.from || "none", setting.to || "none"],
            }))}
          />
        </Card>
      )}
      <p className="font-medium">{describeFlips(diff)}</p>
      {flips.length > 0 && (
        <Card>
          <Table head={["Verdict", "Case", "Label", `v${from.version}`, `v${to.version}`]} rows={flips} />
        </Card>
      )}
    </Dialog>
  );
}
