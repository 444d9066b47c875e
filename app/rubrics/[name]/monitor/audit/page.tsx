export { AuditScreen as default } from "@/components/monitor/audit/audit-screen";

export const metadata = { title: "Audit" };
