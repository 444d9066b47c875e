export { SummaryScreen as default } from "@/components/label/summary-screen";

export const metadata = { title: "Summary" };
