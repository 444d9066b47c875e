export { ImportScreen as default } from "@/components/import/import-screen";

export const metadata = { title: "Import" };
