export { ChallengeScreen as default } from "@/components/challenge/challenge-screen";

export const metadata = { title: "Challenge" };
