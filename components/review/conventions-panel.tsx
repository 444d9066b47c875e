import type { ReactNode } from "react";
import type { PanelProps } from "./panel-props";

export function ConventionsPanel(_props: PanelProps): ReactNode {
  return null;
}
