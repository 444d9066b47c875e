export { VerdictsScreen as default } from "@/components/monitor/verdicts-screen";

export const metadata = { title: "Monitor" };
