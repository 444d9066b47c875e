import { type ReactNode, useMemo } from "react";
import { useApi } from "@/components/api/use-api";
import { NoQuestion } from "@/components/gates/no-question";
import { Loaded } from "@/components/ui/loaded";
import { calibrate } from "@/lib/tuning/calibrate";
import { type ComparedWording, comparedWordingsOf } from "@/lib/tuning/compared-wordings";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { RubricScreen } from "./path-screen";
import { useName } from "./use-name";

interface Props {
  /** Drawn only when there is at least one wording. */
  children: (view: RubricView, wordings: ComparedWording[]) => ReactNode;
}

/** The frame of a screen that works on a rubric's wordings. */
export function WordingsScreen({ children }: Props): ReactNode {
  const name = useName();
  const query = useApi("/rubrics/[name]", { name });
  const { data } = query;
  const wordings = useMemo(
    () => (data ? comparedWordingsOf(data.rubric.variants, data, calibrate(data.rubric.variants, data)) : []),
    [data],
  );
  return (
    <RubricScreen name={name}>
      <Loaded query={query}>
        {(view) => (wordings.length > 0 ? children(view, wordings) : <NoQuestion rubric={name} />)}
      </Loaded>
    </RubricScreen>
  );
}
