import type { Agent } from "node:http";
import { isLoopback } from "./loopback";
import { NetworkError } from "./network-error";

export interface ProxyRoute {
  agent: Agent;
  /** Messages name this and never the address, which may hold a password. */
  variable: string;
}

/**
 * The proxy that the environment names for a URL. Loopback has none, since a proxy would reach its own machine.
 * An agent serves one request, so that the request's signal also ends a connection that the proxy leaves hanging.
 */
export async function proxyFor(url: URL, signal: AbortSignal): Promise<ProxyRoute | undefined> {
  const isSecure = url.protocol === "https:";
  const names = isSecure ? ["https_proxy", "HTTPS_PROXY"] : ["http_proxy", "HTTP_PROXY"];
  const variable = names.find((name) => process.env[name]?.trim());
  if (!variable || isLoopback(url)) return undefined;
  const { getProxyForUrl } = await import("proxy-from-env");
  if (!getProxyForUrl(url.href)) return undefined;

  // As for curl, a bare HOST:PORT is spoken to in plain HTTP.
  const given = process.env[variable]?.trim() ?? "";
  const address = given.includes("://") ? given : `http://${given}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new NetworkError("proxy", `${variable} must be an address such as http://proxy.example:3128`);
  const agent = isSecure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(address, { signal })
    : new (await import("http-proxy-agent")).HttpProxyAgent(address, { signal });
  return { agent, variable };
}
