import { useApi } from "@/components/api/use-api";
import type { Health } from "@/lib/overview/health";
import type { Broken, RubricSummary } from "@/lib/overview/overview";

/** Reading the log is slow, so Home asks once its cards are drawn. They share one request. */
export function useHealth({ name, live }: RubricSummary): Health | Broken | undefined {
  const { data, error } = useApi("/health", live ? {} : null);
  return error ? { name, error: error.message } : data?.find((each) => each.name === name);
}
