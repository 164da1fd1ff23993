import { writeFileSync } from "node:fs";
import { type Fields, fieldsOf, itemsOf, numberOf, parseJson, textOf } from "../../evidence/fields.ts";
import { excerpt } from "../../model/phrases.ts";
import { basicAuthorization } from "../transport/agent.ts";
import { Endpoint, type Way, wayTo } from "../transport/endpoint.ts";
import { ReadError } from "../transport/read-error.ts";
import { fieldsOfReply } from "./api-server.ts";
import type { Issued } from "./credential-plugin.ts";
import { pemOf, readDocument, type Stanza } from "./kubeconfig.ts";

const ISSUER = "the kubeconfig's OIDC issuer";
const SIGN_IN_AGAIN = "Sign in again, the way that this kubeconfig was made.";
/** So that a token does not expire on its way. */
const EARLY_MS = 10_000;

function expiryOf(token: string): number {
  const { value } = parseJson(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
  return (numberOf(fieldsOf(value).exp) ?? 0) * 1000 - EARLY_MS;
}

/** Many issuers take a refresh token only once, so kubectl would be signed out if its successor were not saved. */
function save({ file, name }: Stanza, tokens: Fields): void {
  try {
    const document = readDocument(file);
    const at = itemsOf(fieldsOf(document.toJS()).users).findIndex((user) => String(user.name) === name);
    if (at < 0) return;
    for (const [key, token] of Object.entries(tokens)) {
      document.setIn(["users", at, "user", "auth-provider", "config", key], token);
    }
    writeFileSync(file, document.toString({ lineWidth: 0, indentSeq: false }));
  } catch {
    // A mounted Secret cannot be written, and the tokens are kept in memory too.
  }
}

/** The ID token of a user whose `auth-provider` is `oidc`. */
export class OidcSession {
  private renewed: Fields = {};
  private readonly deadlineMs: number;

  constructor(deadlineMs: number) {
    this.deadlineMs = deadlineMs;
  }

  async token(user: Stanza): Promise<Issued> {
    const fields = { ...fieldsOf(fieldsOf(user.fields["auth-provider"]).config), ...this.renewed };
    let token = textOf(fields["id-token"]) ?? "";
    if (expiryOf(token) <= Date.now()) {
      const granted = await this.refresh({ ...user, fields });
      token = String(granted.id_token);
      this.renewed = { "id-token": token, "refresh-token": textOf(granted.refresh_token) ?? fields["refresh-token"] };
      save(user, this.renewed);
    }
    return { token, expiresAt: expiryOf(token) };
  }

  private async ask(url: URL, way: Pick<Way, "tls" | "headers">, body?: URLSearchParams): Promise<[number, Fields]> {
    const endpoint = new Endpoint(ISSUER, wayTo(new URL("/", url), way), this.deadlineMs);
    const reply = await endpoint.fetch(url.pathname + url.search, { body }).finally(() => endpoint.close());
    return [reply.status, fieldsOfReply(reply) ?? {}];
  }

  private async refresh(config: Stanza): Promise<Fields> {
    const [issuer, id = "", secret = "", refreshToken] = [
      "idp-issuer-url",
      "client-id",
      "client-secret",
      "refresh-token",
    ].map((name) => config.fields[name]?.toString());
    const discovery = URL.parse(`${issuer?.replace(/\/$/, "")}/.well-known/openid-configuration`);
    if (!refreshToken || !discovery) {
      const lacking = refreshToken ? "idp-issuer-url" : "refresh-token";
      throw new ReadError(`the kubeconfig's OIDC token has expired, and there is no ${lacking}`, 401, SIGN_IN_AGAIN);
    }
    const tls = { ca: pemOf(config, "idp-certificate-authority") };
    const [found, metadata] = await this.ask(discovery, { tls });
    const url = URL.parse(textOf(metadata.token_endpoint) ?? "");
    if (!url) throw new ReadError(`${ISSUER} names no token endpoint (${found})`, 401, "Check its idp-issuer-url.");

    // An issuer wants the client's name either in a header or in the form, and kubectl tries them in this order.
    const grant = { grant_type: "refresh_token", refresh_token: refreshToken };
    const headers = { authorization: basicAuthorization(encodeURIComponent(id), encodeURIComponent(secret)) };
    let [status, answer] = await this.ask(url, { tls, headers }, new URLSearchParams(grant));
    if (status !== 200 && answer.error !== "invalid_grant") {
      const form = new URLSearchParams({ ...grant, client_id: id, ...(secret && { client_secret: secret }) });
      [status, answer] = await this.ask(url, { tls }, form);
    }
    if (status === 200 && textOf(answer.id_token)) return answer;
    const why = status === 200 ? "its reply has no id_token" : excerpt(textOf(answer.error) ?? String(status), 60);
    throw new ReadError(`${ISSUER} did not renew the expired token (${why})`, 401, SIGN_IN_AGAIN);
  }
}
