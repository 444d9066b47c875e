export { RulesScreen as default } from "@/components/label/rules-screen";

export const metadata = { title: "Rules" };
