export { ScanScreen as default } from "@/components/scan/scan-screen";

export const metadata = { title: "Scan" };
