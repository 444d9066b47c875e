import { labelByRule, ruleSchema } from "@/lib/labelling/label-by-rule";
import { route } from "@/lib/server/route";

export const POST = route({ body: ruleSchema }, ({ repo, name, body }) => labelByRule(repo, name, body));
