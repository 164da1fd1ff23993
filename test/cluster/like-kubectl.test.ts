import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import net, { type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { openConnection } from "../../src/cluster/connection.ts";
import { getJson } from "../../src/cluster/scheduler/rest-api.ts";
import { BIN, LOOPBACK_ONLY } from "../support/bot.ts";
import { type Certificate, makeCertificate } from "../support/certificate.ts";
import { ADMIN_TOKEN, type ControlPlane, startControlPlane, until } from "../support/cluster/control-plane.ts";
import { CLIENT, startIssuer } from "../support/cluster/issuer.ts";
import { hasControlPlane, isOnPath } from "../support/cluster/programs.ts";
import { startProxy } from "../support/cluster/proxies.ts";
import { command } from "../support/command.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";

const WHO_AM_I = "/apis/authentication.k8s.io/v1/selfsubjectreviews";
const EXEC = { apiVersion: "client.authentication.k8s.io/v1", interactiveMode: "IfAvailable" };
const SETTINGS = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", "SSL_CERT_FILE"];
const run = promisify(execFile);
const base64 = (text: string) => Buffer.from(text).toString("base64");

describe.skipIf(!hasControlPlane || !isOnPath("kubectl") || !isOnPath("openssl"))("beside kubectl", () => {
  let plane: ControlPlane;
  let issuer: Awaited<ReturnType<typeof startIssuer>>;
  let ann: Certificate;
  let bob: Certificate;
  let serverCa: string;
  const apiPort = () => Number(new URL(plane.url).port);

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "certificates-"));
    [ann, bob] = ["ann", "bob"].map((name) => makeCertificate(folder, name));
    writeFileSync(join(folder, "clients.crt"), ann.cert + bob.cert);
    issuer = await startIssuer(ann);
    plane = await startControlPlane([`--client-ca-file=${folder}/clients.crt`, ...issuer.apiServerFlags()]);
    serverCa = readFileSync(plane.path("apiserver.crt"), "utf8");
    await until(
      () => plane.call(WHO_AM_I, {}, issuer.idToken("ann", 60)),
      () => "the API server never took the issuer's tokens",
    );
    return () => rmSync(folder, { recursive: true });
  });
  afterAll(() => Promise.all([plane?.stop(), issuer?.stop()]));
  beforeEach(() => {
    for (const name of SETTINGS.flatMap((each) => [each, each.toLowerCase()])) vi.stubEnv(name, "");
  });
  afterEach(() => vi.unstubAllEnvs());

  function textOf(user: object, cluster: object = {}): string {
    return stringify({
      "current-context": "local",
      clusters: [
        { name: "local", cluster: { server: plane.url, "certificate-authority-data": base64(serverCa), ...cluster } },
      ],
      contexts: [{ name: "local", context: { cluster: "local", user: "local" } }],
      users: [{ name: "local", user }],
    });
  }

  /** A kubeconfig, with these files beside it. */
  function kubeconfigOf(user: object, cluster: object = {}, files: Record<string, string> = {}): string {
    const path = scratchFile(textOf(user, cluster));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dirname(path), name), text, { mode: 0o700 });
    return path;
  }
  const beside = (kubeconfig: string, name: string) => join(dirname(kubeconfig), name);

  async function kubectlIs(kubeconfig: string) {
    const env = Object.fromEntries(["PATH", ...SETTINGS].map((name) => [name, process.env[name]]));
    const args = ["--kubeconfig", kubeconfig, "auth", "whoami", "-o", "json"];
    return JSON.parse((await run("kubectl", args, { env: { ...env, HOME: scratchFolder() } })).stdout).status.userInfo;
  }

  async function connectionOf(kubeconfig: string, { deadlineMs = 30_000, schedulerUrl = undefined } = {}) {
    const connection = openConnection({ name: "local", kubeconfig, schedulerUrl }, { deadlineMs });
    onTestFinished(() => connection.close());
    return { ...connection, whoAmI: async () => ((await connection.api.call(WHO_AM_I, {})).status as any).userInfo };
  }
  const botIs = async (kubeconfig: string) => (await connectionOf(kubeconfig)).whoAmI();

  async function expectBothToBe(username: string, kubeconfig: string) {
    const [bot, kubectl] = [await botIs(kubeconfig), await kubectlIs(kubeconfig)];
    expect(bot).toEqual(kubectl);
    expect(bot.username).toBe(username);
    return bot;
  }

  async function expectBothToFail(kubeconfig: string, said: RegExp) {
    const error = await botIs(kubeconfig).catch((thrown) => thrown);
    expect(`${error.message}. ${error.nextStep}`).toMatch(said);
    expect(`${error.message}. ${error.nextStep}`).not.toContain("hunter2");
    await expect(kubectlIs(kubeconfig)).rejects.toMatchObject({ code: 1 });
  }

  const credential = (status: object) =>
    JSON.stringify({ apiVersion: EXEC.apiVersion, kind: "ExecCredential", status });
  const tokenOf = (name: string) => issuer.idToken(name, 3600);
  /** Its plugin runs `script` in the kubeconfig's folder, and prints the file `credential`. */
  const withPlugin = (script: string, status: object, exec: object = {}, cluster: object = {}) =>
    kubeconfigOf({ exec: { ...EXEC, command: "./plugin", ...exec } }, cluster, {
      plugin: `#!/bin/sh\nPATH=/bin:/usr/bin\ncd "$(dirname "$0")"\necho run >> runs\n${script}\ncat credential\n`,
      credential: credential(status),
    });
  const runsOf = (kubeconfig: string) => readFileSync(beside(kubeconfig, "runs"), "utf8").split("\n").length - 1;

  describe("a kubeconfig", () => {
    const admin = { token: ADMIN_TOKEN };
    const noCa = { "certificate-authority-data": undefined };
    const failing = { exec: { ...EXEC, command: "false" } };

    it.each([
      [
        "a token's file, over a token",
        "admin",
        () => kubeconfigOf({ token: "old", tokenFile: "t" }, {}, { t: `${ADMIN_TOKEN}\n` }),
      ],
      ["a token, over a plugin", "admin", () => kubeconfigOf({ ...admin, ...failing })],
      [
        "a certificate in files beside it, over a plugin",
        "ann",
        () =>
          kubeconfigOf(
            { "client-certificate": "c", "client-key": "k", ...failing },
            { ...noCa, "certificate-authority": "ca" },
            { c: ann.cert, k: ann.key, ca: serverCa },
          ),
      ],
      [
        "a certificate in itself",
        "bob",
        () => kubeconfigOf({ "client-certificate-data": base64(bob.cert), "client-key-data": base64(bob.key) }),
      ],
      ["no check of the server", "admin", () => kubeconfigOf(admin, { ...noCa, "insecure-skip-tls-verify": true })],
      ["another name for the server", "admin", () => kubeconfigOf(admin, { "tls-server-name": "kubernetes.default" })],
      ["another address for the server", "admin", () => kubeconfigOf(admin, { "tls-server-name": "10.96.0.1" })],
      [
        "an authority that is no root",
        "admin",
        () => kubeconfigOf(admin, { "certificate-authority-data": base64(serverCa.split(/(?=-----BEGIN)/)[0]) }),
      ],
      [
        "an authority that only the system has",
        "admin",
        () => {
          vi.stubEnv("SSL_CERT_FILE", scratchFile(serverCa));
          return kubeconfigOf(admin, noCa);
        },
      ],
      [
        "PowerShell's encoding",
        "admin",
        () => scratchFile(Buffer.from(`\ufeff${textOf(admin).replaceAll("\n", "\r\n")}`, "utf16le")),
      ],
    ])("works with %s", async (_, username, make) => {
      await expectBothToBe(username, make());
    });

    it("impersonates a user with groups, an id and extras", async () => {
      const extra = { "acme.test/team": ["a", "b"] };
      const user = { ...admin, as: "zoë", "as-uid": "7", "as-groups": ["etl", "数据, ops"], "as-user-extra": extra };
      const seen = await expectBothToBe("zoë", kubeconfigOf(user));
      expect(seen).toMatchObject({ uid: "7", groups: ["etl", "数据, ops", "system:authenticated"], extra });
    });

    it.each([
      ["an unknown authority", () => kubeconfigOf(admin, noCa), /not trusted.*Give its authority/],
      [
        "a name that the server lacks",
        () => kubeconfigOf(admin, { "tls-server-name": "other.test" }),
        /not trusted.*tls-server-name/,
      ],
      [
        "a missing key",
        () => kubeconfigOf({ "client-certificate": ann.certFile, "client-key": "gone" }),
        /could not be had.*gone/,
      ],
      [
        "another's key",
        () => kubeconfigOf({ "client-certificate": ann.certFile, "client-key": bob.keyFile }),
        /could not be had.*mismatch/,
      ],
      [
        "a provider that was removed",
        () => kubeconfigOf({ "auth-provider": { name: "gcp" } }),
        /gke-gcloud-auth-plugin/,
      ],
    ])("is refused for %s", (_, make, said) => expectBothToFail(make(), said));

    it("is read again after a 401, in the context that it began with", async () => {
      const kubeconfig = kubeconfigOf({ token: "revoked" });
      const { whoAmI } = await connectionOf(kubeconfig);
      writeFileSync(
        kubeconfig,
        textOf({ token: tokenOf("signed-in") }).replace("current-context: local", "current-context: other"),
      );
      expect((await whoAmI()).username).toBe("signed-in");
    });
  });

  describe("a credential plugin", () => {
    it("is found from the kubeconfig's folder, and is told what kubectl tells it", async () => {
      const exec = { args: ["a b"], env: [{ name: "REGION", value: "eu" }], provideClusterInfo: true };
      const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { audience: "prod" } }];
      const script = 'printf \'["%s","%s",%s]\\n\' "$1" "$REGION" "$(echo $KUBERNETES_EXEC_INFO)" >> told';
      const kubeconfig = withPlugin(script, { token: tokenOf("ann") }, exec, {
        extensions,
        "tls-server-name": "kubernetes",
      });
      await expectBothToBe("ann", kubeconfig);
      const [bot, kubectl] = readFileSync(beside(kubeconfig, "told"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      expect(bot).toEqual(kubectl);
      expect(bot).toMatchObject([
        "a b",
        "eu",
        { spec: { interactive: false, cluster: { config: { audience: "prod" } } } },
      ]);
    });

    it("may give a certificate, which its successor replaces when it expires", async () => {
      const statusOf = ({ cert, key }: Certificate) => ({
        clientCertificateData: cert,
        clientKeyData: key,
        expirationTimestamp: "2020-01-01T00:00:00Z",
      });
      const kubeconfig = withPlugin("", statusOf(ann));
      await expectBothToBe("ann", kubeconfig);
      const { whoAmI } = await connectionOf(kubeconfig);
      await whoAmI();
      writeFileSync(beside(kubeconfig, "credential"), credential(statusOf(bob)));
      await expect.poll(async () => (await whoAmI()).username, { timeout: 30_000, interval: 300 }).toBe("bob");
    });

    it("is run once for many requests, and once more when its token is refused", async () => {
      const kubeconfig = withPlugin("[ $(wc -l < runs) = 1 ] || mv fresh credential", { token: "revoked" });
      writeFileSync(beside(kubeconfig, "fresh"), credential({ token: tokenOf("ann") }));
      const { whoAmI } = await connectionOf(kubeconfig);
      const seen = [...(await Promise.all(Array.from({ length: 8 }, whoAmI))), await whoAmI()];
      expect([seen.map(({ username }) => username), runsOf(kubeconfig)]).toEqual([Array(9).fill("ann"), 2]);
    });

    it("is not run over and over for a token that stays refused", async () => {
      const kubeconfig = withPlugin("", { token: "revoked" });
      const { whoAmI } = await connectionOf(kubeconfig);
      for (const _ of [1, 2, 3]) await expect(whoAmI()).rejects.toThrow("did not accept the credentials (401)");
      expect(runsOf(kubeconfig)).toBe(2);
    });

    it.each([
      [
        "is missing",
        "",
        { command: "no-such-plugin", installHint: "Run:\n  brew install it" },
        /no-such-plugin is not installed. Run: brew install it/,
      ],
      ["fails", "echo 'SSO session expired' >&2; exit 3", {}, /plugin failed \(SSO session expired\)/],
      ["prints something else", "echo hunter2", {}, /did not print JSON/],
      ["prints no token", "", {}, /printed no token/],
      ["must have a terminal", "", { interactiveMode: "Always" }, /needs a terminal/],
    ])("is named when it %s", (_, script, exec, said) => expectBothToFail(withPlugin(script, {}, exec), said));

    it("holds up nobody in Slack, and serves them once the sign-in is done", async () => {
      const kubeconfig = withPlugin("until [ -e done ]; do sleep 0.1; done", { token: tokenOf("ann") });
      const { whoAmI } = await connectionOf(kubeconfig, { deadlineMs: 1000 });
      await expect(whoAmI()).rejects.toThrow("credential plugin did not answer within 1 s");
      writeFileSync(beside(kubeconfig, "done"), "");
      await expect.poll(whoAmI, { timeout: 30_000 }).toMatchObject({ username: "ann" });
      expect(runsOf(kubeconfig)).toBe(1);
    });

    it("shows its device code to a person, and is waited for past a request's deadline", async () => {
      const kubeconfig = withPlugin("echo 'Enter the code WXYZ' >&2; sleep 9", { token: ADMIN_TOKEN });
      const { stdout, stderr } = await command(["why-pending", "--kubeconfig", kubeconfig]);
      expect([stderr, runsOf(kubeconfig)]).toEqual(["Enter the code WXYZ\n", 1]);
      expect(stdout).toContain("YuniKorn was not found in this cluster");
    });

    it.skipIf(process.platform !== "linux" || !existsSync("/usr/bin/script"))("may ask at a terminal", async () => {
      const script = 'echo "$KUBERNETES_EXEC_INFO" > told; read answer; sed -i "s/TYPED/$answer/" credential';
      const kubeconfig = withPlugin(script, { token: "TYPED" }, { interactiveMode: "Always" });
      const line = `'${process.execPath}' --import='${LOOPBACK_ONLY}' '${BIN}' doctor --kubeconfig '${kubeconfig}'`;
      const running = run("/usr/bin/script", ["-qc", line, "/dev/null"], { cwd: scratchFolder(), env: {} });
      running.child.stdin?.write(`${ADMIN_TOKEN}\n`);
      expect((await running).stdout).toContain("ok    API server: Kubernetes v1.");
      expect(JSON.parse(readFileSync(beside(kubeconfig, "told"), "utf8")).spec).toEqual({ interactive: true });
    });
  });

  describe("an OIDC user", () => {
    const userWith = (config: object = {}) => ({
      "auth-provider": {
        name: "oidc",
        config: {
          "idp-issuer-url": issuer.url,
          "idp-certificate-authority-data": base64(ann.cert),
          "client-id": CLIENT.id,
          "client-secret": CLIENT.secret,
          "id-token": issuer.idToken("expired", -60),
          "refresh-token": issuer.refreshToken(),
          ...config,
        },
      },
    });

    it("keeps a token that is still good", async () => {
      await expectBothToBe("ann", kubeconfigOf(userWith({ "id-token": tokenOf("ann") })));
    });

    it.each(["header", "form"] as const)(
      "is renewed by an issuer that reads the %s, and kubectl stays signed in",
      async (reads) => {
        issuer.reads = reads;
        const kubeconfig = scratchFile(`# Mine.\n${textOf(userWith())}`);
        expect((await botIs(kubeconfig)).username).toBe("renewed");
        const saved = readFileSync(kubeconfig, "utf8");
        expect(saved).toMatch(/^# Mine/);
        writeFileSync(kubeconfig, saved.replace(/id-token: .*/, `id-token: ${issuer.idToken("expired", -60)}`));
        expect((await kubectlIs(kubeconfig)).username).toBe("renewed");
      },
    );

    it.each([
      ["that was used", "hunter2", /did not renew the expired token \(invalid_grant\). Sign in again/],
      ["that is missing", undefined, /has expired, and there is no refresh-token. Sign in again/],
    ])("is told to sign in for a refresh token %s", async (_, token, said) => {
      for (const reads of ["header", "form"] as const) {
        issuer.reads = reads;
        await expectBothToFail(kubeconfigOf(userWith({ "refresh-token": token })), said);
      }
    });
  });

  // Neither client sends a loopback address to a proxy. This name is never looked up, since only the proxy is told it.
  describe("a proxy", () => {
    const behind = (cluster: object = {}) =>
      kubeconfigOf(
        { token: ADMIN_TOKEN },
        {
          server: "https://api.cluster.test",
          "tls-server-name": "127.0.0.1",
          "certificate-authority-data": base64(serverCa + ann.cert),
          ...cluster,
        },
      );

    it.each(["http", "https", "socks5"] as const)(
      "is taken from HTTPS_PROXY, over %s, and its connection is kept",
      async (scheme) => {
        const proxy = await startProxy(scheme, apiPort(), ann);
        vi.stubEnv("HTTPS_PROXY", proxy.url);
        vi.stubEnv("NO_PROXY", "other.test,192.0.2.0/24");
        const { whoAmI } = await connectionOf(behind());
        const seen = [await whoAmI(), await whoAmI()];
        expect(proxy.asked).toEqual(["api.cluster.test:443"]);
        expect(seen[1]).toEqual(await kubectlIs(behind()));
      },
    );

    it("is the kubeconfig's own where it names one, whatever the environment says", async () => {
      const [own, other] = [await startProxy("socks5", apiPort()), await startProxy("http", apiPort())];
      vi.stubEnv("HTTPS_PROXY", other.url);
      vi.stubEnv("NO_PROXY", "*");
      await expectBothToBe("admin", behind({ "proxy-url": own.url }));
      expect([own.asked.length, other.asked]).toEqual([2, []]);
    });

    it("is left out for this machine", async () => {
      const proxy = await startProxy("http", apiPort());
      vi.stubEnv("HTTPS_PROXY", proxy.url);
      await expectBothToBe("admin", kubeconfigOf({ token: ADMIN_TOKEN }));
      expect(proxy.asked).toEqual([]);
    });

    it("is blamed for its own refusals", async () => {
      const [web, socks] = [await startProxy("http", apiPort()), await startProxy("socks5", apiPort())];
      vi.stubEnv("HTTPS_PROXY", web.withoutLogin.replace("//", "//ann:hunter2@"));
      await expectBothToFail(behind(), /the proxy in HTTPS_PROXY wants another user or password \(407\)/);
      vi.stubEnv("HTTPS_PROXY", web.url);
      await expectBothToFail(
        behind({ server: "https://api.cluster.test:6443" }),
        /pass the connection on \(403\).*NO_PROXY/,
      );
      vi.stubEnv("HTTPS_PROXY", socks.withoutLogin.replace("//", "//ann:hunter2@"));
      await expectBothToFail(behind(), /the proxy in HTTPS_PROXY did not pass.*Authentication failed/);
    });

    it("is blamed when it hangs, and when it is gone", async () => {
      const server = net.createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
      await once(server, "listening");
      vi.stubEnv("HTTPS_PROXY", `127.0.0.1:${(server.address() as AddressInfo).port}`);
      const { whoAmI } = await connectionOf(behind(), { deadlineMs: 500 });
      await expect(whoAmI()).rejects.toThrow(
        "the proxy in HTTPS_PROXY made no connection to the API server within 0.5 s",
      );
      await once(server.close(), "close");
      await expect(whoAmI()).rejects.toThrow("the proxy in HTTPS_PROXY refused the connection");
    });

    it("is taken from HTTP_PROXY for a scheduler's plain URL, without a tunnel", async () => {
      const scheduler = createServer((request, response) => response.end(JSON.stringify(request.url))).listen(
        0,
        "127.0.0.1",
      );
      await once(scheduler, "listening");
      onTestFinished(() => scheduler.close().closeAllConnections());
      const proxy = await startProxy("http", (scheduler.address() as AddressInfo).port);
      const { restApi } = await connectionOf(behind(), { schedulerUrl: "http://scheduler.test:9080/yunikorn/" });
      const ask = async () => getJson(await restApi(new Promise(() => {})), "/ws/v1/clusters");
      vi.stubEnv("HTTP_PROXY", proxy.url);
      expect([await ask(), proxy.asked]).toEqual(["/yunikorn/ws/v1/clusters", ["scheduler.test:9080"]]);
      vi.stubEnv("HTTP_PROXY", proxy.withoutLogin);
      await expect(ask()).rejects.toThrow("the proxy in HTTP_PROXY wants another user or password (407)");
    });
  });
});
