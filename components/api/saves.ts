import { holdPage, kept } from "@/components/ui/kept";

/** Something that a key press saves, while the person goes on. */
export interface Save {
  /** A later save with the same key takes its place. */
  key: string;
  /** To begin a sentence. */
  what: string;
  /** The case that it is about. */
  case?: string;
  run(): Promise<unknown>;
}

export type FailedSave = Save & { message: string };

export const failedSaves = kept<FailedSave[]>("failed saves");

let turn: Promise<unknown> = Promise.resolve();
let waiting = 0;
let last: Save | undefined;

function hold(): void {
  holdPage("saves", waiting > 0 || !!failedSaves.get()?.length);
}

/** Runs after whatever was asked for before it, so that the server sees key presses in their order. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  waiting++;
  hold();
  const done = turn.then(work).finally(() => {
    waiting--;
    hold();
  });
  turn = done.catch(() => undefined);
  return done;
}

export function dropFailedSave(key: string): void {
  failedSaves.set(failedSaves.get()?.filter((each) => each.key !== key));
  hold();
}

/** One that fails is listed on every screen, until it is tried again or dropped. */
export function saveInTurn(save: Save): Promise<void> {
  return inTurn(async () => {
    last = save;
    const failure = await save.run().then(
      () => undefined,
      (thrown: Error) => thrown,
    );
    dropFailedSave(save.key);
    if (failure) failedSaves.set([...(failedSaves.get() ?? []), { ...save, message: failure.message }]);
  });
}

/** The last save, if it failed. Undo must take that back, and not the one before it. */
export function lastFailedSave(): FailedSave | undefined {
  return failedSaves.get()?.find(({ key }) => key === last?.key);
}
