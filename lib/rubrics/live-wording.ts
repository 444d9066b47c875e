import type { Approach } from "./approach";

/** Stands for the live version where a variant's id is asked for. No variant can have this id. */
export const LIVE = "@live";

/** As much of the live version as a threshold depends on. */
export interface LiveWording extends Approach {
  version: number;
  variant: string;
  threshold: number;
  passWhen: boolean;
  model: string;
}
