export { JudgesScreen as default } from "@/components/judges/judges-screen";

export const metadata = { title: "Judges" };
