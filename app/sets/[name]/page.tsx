export { LabelScreen as default } from "@/components/label/label-screen";

export const metadata = { title: "Label" };
