export { DisputesScreen as default } from "@/components/monitor/disputes-screen";

export const metadata = { title: "Disputes" };
