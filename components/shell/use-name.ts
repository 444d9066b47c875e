import { useParams } from "next/navigation";

/** The rubric or set that the address names. */
export function useName(): string {
  return decodeURIComponent(useParams<{ name: string }>().name);
}
