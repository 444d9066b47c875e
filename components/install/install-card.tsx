import type { ReactNode } from "react";

export function InstallCard(): ReactNode {
  return null;
}
