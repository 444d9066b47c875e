export { DriftScreen as default } from "@/components/monitor/drift/drift-screen";

export const metadata = { title: "Drift" };
