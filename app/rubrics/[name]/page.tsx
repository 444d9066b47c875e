export { CalibrateScreen as default } from "@/components/calibrate/calibrate-screen";

export const metadata = { title: "Calibrate" };
