import { readSetupWarnings } from "@/lib/publishing/setup-warnings";
import { readDraft } from "@/lib/rubrics/drafts";
import { route } from "@/lib/server/route";

export const GET = route({}, ({ repo, name }) => readSetupWarnings(repo, readDraft(repo, name).rubric));
