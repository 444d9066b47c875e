export { NewScreen as default } from "@/components/new/new-screen";

export const metadata = { title: "New rubric" };
