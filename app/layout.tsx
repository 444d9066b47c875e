import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers";
import { readChanges } from "@/lib/server/change-stamp";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Rubric Workbench", template: "%s · Rubric Workbench" },
};

// Every screen reads its view from the address.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  const repo = process.env.RUBRIC_REPO ?? process.cwd();
  return (
    <html lang="en">
      <body>
        <Providers changes={readChanges(repo)}>{children}</Providers>
      </body>
    </html>
  );
}
