import type { ReactNode } from "react";
import { importPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { NoCases } from "@/components/cases/no-cases";
import { PathScreen, setTabs, TabRow } from "@/components/shell/path-screen";
import { Screen } from "@/components/shell/screen";
import { useTabKeys } from "@/components/shell/tabs";
import { useName } from "@/components/shell/use-name";
import { LinkButton } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { TAB_KEYS } from "@/components/ui/use-shortcuts";
import type { SetView } from "@/lib/labelling/set-view";
import { SetActions } from "./set-actions";
import { rubricOf, useSetProgress } from "./use-set-progress";

/** The frame of a set's screens. A set that no rubric uses is on no path. */
export function SetScreen({ children }: { children: (view: SetView) => ReactNode }): ReactNode {
  const name = useName();
  const query = useApi("/sets/[name]", { name });
  const rubric = query.data && rubricOf(query.data)?.name;
  const progress = useSetProgress(query.data);
  useTabKeys(rubric ? [] : setTabs(name), TAB_KEYS.keys);
  const actions = (
    <LinkButton look="quiet" href={importPath(name)}>
      Import more
    </LinkButton>
  );
  const body = (
    <Loaded query={query}>
      {(view) =>
        view.rows.length > 0 ? (
          children(view)
        ) : (
          <NoCases set={name}>
            <SetActions name={name} isEmpty />
          </NoCases>
        )
      }
    </Loaded>
  );
  return rubric ? (
    <PathScreen rubric={rubric} set={name} progress={progress} actions={actions}>
      {body}
    </PathScreen>
  ) : (
    <Screen title={name} tabRow={<TabRow tabs={setTabs(name)}>{actions}</TabRow>}>
      {body}
    </Screen>
  );
}
