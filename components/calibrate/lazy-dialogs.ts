import { lazyDialog } from "@/components/ui/lazy-dialog";

// The first chart waits for none of these.
export const CaseSheet = lazyDialog(async () => (await import("./case-sheet")).CaseSheet);
export const EarlierDialog = lazyDialog(async () => (await import("./earlier-dialog")).EarlierDialog);
export const PasteDialog = lazyDialog(async () => (await import("./paste-dialog")).PasteDialog);
export const GateDialog = lazyDialog(async () => (await import("@/components/gates/gate-dialog")).GateDialog);
export const PublishDialog = lazyDialog(
  async () => (await import("@/components/versions/publish-dialog")).PublishDialog,
);
export const SettingsDialog = lazyDialog(
  async () => (await import("@/components/draft/settings-dialog")).SettingsDialog,
);
