import { spawnSync } from "node:child_process";
import { RubricError } from "@/lib/base/errors";
import { projectRemote } from "@/lib/base/git/remotes";

export interface Connection {
  owner: string;
  name: string;
  /** The GraphQL endpoint, and the only address that the token is sent to. */
  endpoint: string;
  token: string;
}

type Environment = Record<string, string | undefined>;

const PUBLIC_ENDPOINT = "https://api.github.com/graphql";
const TOKEN_VARIABLES = ["GITHUB_TOKEN", "GH_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function endpointOf({ protocol, host, hostname }: URL): string {
  if (/^(?:www\.|ssh\.)?github\.com$/.test(hostname)) return PUBLIC_ENDPOINT;
  if (hostname.endsWith(".ghe.com")) return `https://api.${hostname}/graphql`;
  // An SSH port says nothing about the web server's.
  return protocol.startsWith("http") ? `${protocol}//${host}/api/graphql` : `https://${hostname}/api/graphql`;
}

/** The server that the environment says its tokens are for, as Actions and `gh` spell it. */
function declaredEndpoint({ GITHUB_GRAPHQL_URL, GITHUB_API_URL, GH_HOST }: Environment): string | undefined {
  const api = GITHUB_GRAPHQL_URL || GITHUB_API_URL;
  if (!api && !GH_HOST) return undefined;
  const url = parseUrl(api || `https://${GH_HOST}`);
  if (!url?.protocol.startsWith("http")) {
    const [name, example] = api
      ? ["GITHUB_API_URL", "https://HOST/api/v3"]
      : ["GH_HOST", "github.example.com"];
    throw new RubricError("input", `${name} names no server. Give one such as ${example}.`);
  }
  return api
    ? `${url.origin}${url.pathname.replace(/(?:\/v3|\/graphql)?\/?$/, "")}/graphql`
    : endpointOf(url);
}

function parseRepository(address: string): { owner: string; name: string; site?: URL } | undefined {
  const site = parseUrl(address.replace(/^(?:[\w.-]+@)?([\w.-]+):(?!\/\/)\/?/, "ssh://$1/"));
  if (site && !site.hostname) return undefined;
  const path = site ? site.pathname.slice(1) : address;
  const [, owner, name] = /^(\w[\w.-]*)\/([\w.-]+?)(?:\.git)?\/?$/.exec(path) ?? [];
  return owner && name ? { owner, name, site } : undefined;
}

function tokenFromGh(host: string, env: Environment): string | undefined {
  // gh hands out these variables for any host that it is asked about; only its stored logins are per host.
  const rest = Object.entries(env).filter(([name]) => !TOKEN_VARIABLES.includes(name));
  const { status, stdout } = spawnSync("gh", ["auth", "token", "--hostname", host], {
    env: Object.fromEntries(rest) as NodeJS.ProcessEnv,
    encoding: "utf8",
    timeout: 20_000,
  });
  return status === 0 ? stdout : undefined;
}

function tokenFromEnvironment(endpoint: string, env: Environment): string | undefined {
  const declared = declaredEndpoint(env) ?? PUBLIC_ENDPOINT;
  if (endpoint !== declared) return undefined;
  const enterprise = endpoint !== PUBLIC_ENDPOINT && (env.GH_ENTERPRISE_TOKEN || env.GITHUB_ENTERPRISE_TOKEN);
  return enterprise || env.GITHUB_TOKEN || env.GH_TOKEN;
}

/**
 * Which repository to ask about, where, and with what token. A remote or a request can name any host,
 * so neither decides where a token goes: only the environment and gh's own logins do.
 */
export function findConnection(repo: string, given?: string, env: Environment = process.env): Connection {
  const found = parseRepository(given ?? projectRemote(repo) ?? "");
  if (!found) {
    const fault = given ? "That is not a GitHub repository" : "No remote names a GitHub repository";
    throw new RubricError("input", `${fault}. Give --github-repo OWNER/NAME, or the repository's URL.`);
  }
  const { owner, name, site } = found;
  const declared = declaredEndpoint(env) ?? PUBLIC_ENDPOINT;
  const isSiteDecisive = site && (given !== undefined || declared === PUBLIC_ENDPOINT);
  const endpoint = isSiteDecisive ? endpointOf(site) : declared;

  const url = new URL(endpoint);
  if (url.protocol !== "https:" && !["127.0.0.1", "localhost", "[::1]"].includes(url.hostname)) {
    throw new RubricError(
      "input",
      `${url.origin} would get the token unencrypted. Use its https:// address.`,
    );
  }
  const host = url.host.replace(/^api\.(?=github\.com$|.*\.ghe\.com$)/, "");
  const token = (tokenFromEnvironment(endpoint, env) || tokenFromGh(host, env))?.trim();
  if (!token) {
    const variables = endpoint === declared ? "GITHUB_TOKEN" : `GH_HOST=${host} and GITHUB_TOKEN`;
    throw new RubricError(
      "input",
      `There is no token for ${host}. Set ${variables}, or run "gh auth login --hostname ${host}".`,
    );
  }
  if (/[^!-~]/.test(token)) {
    throw new RubricError("input", `The token for ${host} holds a space or a line break. Copy it again.`);
  }
  return { owner, name, endpoint, token };
}
