import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { basename } from "node:path";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isatty } from "node:tty";
import { type Fields, fieldsOf, itemsOf, parseJson, textOf, textsOf, timeOf } from "../../evidence/fields.ts";
import { excerpt } from "../../model/phrases.ts";
import { SIGN_IN_MS } from "../limits.ts";
import { ReadError } from "../transport/read-error.ts";
import { type KubeContext, pathIn, pemOf } from "./kubeconfig.ts";

/** What a plugin or an issuer gave. */
export interface Issued {
  token?: string;
  cert?: string;
  key?: string;
  expiresAt?: number;
}

const CLUSTER_EXTENSION = "client.authentication.k8s.io/exec";
const MOST_STDERR_KEPT = 2000;

function clusterInfoOf({ cluster }: KubeContext): Fields {
  const { fields } = cluster;
  const shared = ["server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression"];
  const ca = pemOf(cluster, "certificate-authority");
  return {
    ...Object.fromEntries(shared.map((name) => [name, fields[name] || undefined])),
    "certificate-authority-data": ca && Buffer.from(ca).toString("base64"),
    config: itemsOf(fields.extensions).find(({ name }) => name === CLUSTER_EXTENSION)?.extension ?? null,
  };
}

function issuedIn(output: string): Issued | string {
  // The parser's message is not passed on, since it quotes the output, which may be a token.
  const parsed = parseJson(output);
  if (!("value" in parsed)) return "did not print JSON";
  const status = fieldsOf(fieldsOf(parsed.value).status);
  const [token, cert, key] = [status.token, status.clientCertificateData, status.clientKeyData].map(textOf);
  if (!token && !(cert && key)) return "printed no token, and no certificate with its key";
  return { token, cert, key, expiresAt: timeOf(status.expirationTimestamp) };
}

/** Runs the user's `exec` as kubectl does. What it tells a person, such as a device code, goes to standard error. */
export async function runPlugin(context: KubeContext, isAttended: boolean, signal: AbortSignal): Promise<Issued> {
  const exec = fieldsOf(context.user.fields.exec);
  const command = textOf(exec.command) ?? "";
  const failure = (fault: string, nextStep?: string): ReadError =>
    new ReadError(`the kubeconfig's credential plugin ${basename(command)} ${fault}`, 401, nextStep);
  // The terminal chat is reading the keys itself.
  const interactive = exec.interactiveMode !== "Never" && isAttended && isatty(0) && !process.stdin.readableFlowing;
  if (exec.interactiveMode === "Always" && !interactive) {
    throw failure("needs a terminal, and there is none", "Run this in a terminal, or use credentials that need none.");
  }
  const spec = { cluster: exec.provideClusterInfo === true ? clusterInfoOf(context) : undefined, interactive };
  const child = spawn(/[/\\]/.test(command) ? pathIn(context.user, command) : command, textsOf(exec.args), {
    env: {
      ...process.env,
      ...Object.fromEntries(itemsOf(exec.env).map(({ name, value }) => [name, String(value ?? "")])),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion: exec.apiVersion, spec }),
    },
    stdio: [interactive ? "inherit" : "ignore", "pipe", isAttended && isatty(2) ? "inherit" : "pipe"],
    signal,
  });
  const stdout = child.stdout as Socket;
  const timer = setTimeout(
    () => stdout.destroy(failure(`did not end within ${SIGN_IN_MS / 60_000} minutes`)),
    SIGN_IN_MS,
  );
  let told = "";
  child.stderr?.on("data", (chunk: Buffer) => {
    process.stderr.write(chunk);
    told = (told + chunk).slice(-MOST_STDERR_KEPT);
  });
  // A browser that it opened may hold this pipe for as long as it runs.
  (child.stderr as Socket | null)?.unref();
  const [[status], output] = await Promise.all([once(child, "exit"), text(stdout)])
    .catch((error: NodeJS.ErrnoException) => {
      child.kill();
      stdout.destroy();
      if (error instanceof ReadError) throw error;
      if (error.code !== "ENOENT") throw failure(`could not be started (${error.code})`, "Check that it may be run.");
      throw failure("is not installed", excerpt(textOf(exec.installHint) ?? "Install it, or correct its path.", 500));
    })
    .finally(() => clearTimeout(timer));
  if (status !== 0) {
    await nextTurn();
    const lastLine = excerpt(told.trim().split("\n").at(-1) ?? "", 160);
    throw failure(`failed (${lastLine || `exit status ${status ?? child.signalCode}`})`);
  }
  const issued = issuedIn(output);
  if (typeof issued === "string") throw failure(issued);
  return issued;
}
