import type { ReactNode } from "react";
import { importPath, rubricPath, setPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { NoCases } from "@/components/cases/no-cases";
import { Screen } from "@/components/shell/screen";
import { useName } from "@/components/shell/use-name";
import { LinkButton } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import type { SetView } from "@/lib/labelling/set-view";

/** The frame of a set's screens. */
export function SetScreen({ children }: { children: (view: SetView) => ReactNode }): ReactNode {
  const name = useName();
  const base = setPath(name);
  const query = useApi("/sets/[name]", { name });
  const tabs = [
    { href: base, label: "Label" },
    { href: `${base}/cases`, label: "Cases" },
    { href: `${base}/rules`, label: "Rules" },
    { href: `${base}/summary`, label: "Summary" },
  ];
  // The header has room for one. Home lists the others.
  const rubrics = query.data?.rubrics.map((each) => each.name) ?? [];
  const rubric = rubrics.includes(name) ? name : rubrics[0];
  const actions = (
    <>
      <LinkButton look="quiet" href={importPath(name)}>
        Import more
      </LinkButton>
      {rubric && (
        <LinkButton href={rubricPath(rubric)}>
          <span className="max-w-56 truncate">Calibrate {rubric}</span> →
        </LinkButton>
      )}
    </>
  );
  return (
    <Screen title={name} tabs={tabs} actions={actions}>
      <Loaded query={query}>
        {(view) => (view.rows.length > 0 ? children(view) : <NoCases set={name} />)}
      </Loaded>
    </Screen>
  );
}
