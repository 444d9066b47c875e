export { ScoreboardScreen as default } from "@/components/monitor/scoreboard/scoreboard-screen";

export const metadata = { title: "Scoreboard" };
