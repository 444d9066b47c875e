export { CasesScreen as default } from "@/components/label/cases-screen";

export const metadata = { title: "Cases" };
