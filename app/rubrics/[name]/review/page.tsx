export { ReviewScreen as default } from "@/components/review/review-screen";

export const metadata = { title: "Review" };
