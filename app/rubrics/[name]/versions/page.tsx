export { VersionsScreen as default } from "@/components/versions/versions-screen";

export const metadata = { title: "Versions" };
