export { FiguresScreen as default } from "@/components/figures/figures-screen";

export const metadata = { title: "Figures" };
