export { ImproveScreen as default } from "@/components/improve/improve-screen";

export const metadata = { title: "Improve" };
