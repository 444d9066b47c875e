import { findLabelledCase } from "@/lib/cases/labelled-cases";
import { route } from "@/lib/server/route";

export const GET = route(({ repo, name, query }) => findLabelledCase(repo, [name], query("id") ?? ""));
