import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { loadKubeconfig } from "../../src/cluster/kubernetes/kubeconfig.ts";
import { proxyFor } from "../../src/cluster/transport/proxy.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";

const configOf = (name: string, port: number) => `
current-context: ${name}
clusters: [{ name: ${name}, cluster: { server: "https://127.0.0.1:${port}" } }]
contexts: [{ name: ${name}, context: { cluster: ${name}, user: shared } }]
users: [{ name: shared, user: { token: token-of-${name} } }]
`;

afterEach(() => vi.unstubAllEnvs());

describe("a kubeconfig", () => {
  it("is merged as kubectl merges it: the first file wins, and a missing one is passed over", () => {
    const files = [scratchFile(""), scratchFile(configOf("one", 1)), "no-such-file", scratchFile(configOf("two", 2))];
    vi.stubEnv("KUBECONFIG", files.join(delimiter));
    expect(loadKubeconfig({}).server.port).toBe("1");
    const second = loadKubeconfig({ context: "two" });
    expect([second.server.port, second.user.fields.token]).toEqual(["2", "token-of-one"]);
  });

  it("is the one at home when KUBECONFIG is empty", () => {
    const home = scratchFolder();
    mkdirSync(join(home, ".kube"));
    writeFileSync(join(home, ".kube/config"), configOf("one", 1));
    vi.stubEnv("HOME", home);
    vi.stubEnv("KUBECONFIG", "");
    expect(loadKubeconfig({}).name).toBe("one");
  });

  it("is never made up when there is none", () => {
    vi.stubEnv("KUBECONFIG", "no-such-file");
    vi.stubEnv("KUBERNETES_SERVICE_HOST", "");
    expect(() => loadKubeconfig({})).toThrow("No cluster is configured");
    expect(() => loadKubeconfig({ kubeconfig: "no-such-file" })).toThrow("no-such-file does not exist");
  });

  it("lists its contexts when another is asked for", () => {
    const loading = () => loadKubeconfig({ kubeconfig: scratchFile(configOf("one", 1)), context: "prod" });
    expect(loading).toThrow("no context named prod. Its contexts: one.");
  });

  it.each(["users:\n- token: hunter2\n  x: [", "hunter2", "token: *hunter2"])("is not quoted when it is %j", (text) => {
    const loading = () => loadKubeconfig({ kubeconfig: scratchFile(text) });
    expect(loading).toThrow("is not a usable kubeconfig");
    expect(loading).not.toThrow("hunter2");
  });
});

describe("the environment's proxy", () => {
  const HTTPS_PROXY = "proxy.test:3128";

  function proxyWith(url: URL, settings: Record<string, string>) {
    for (const name of ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()])) {
      vi.stubEnv(name, settings[name]);
    }
    return proxyFor(url);
  }

  it.each([
    ["https://api.corp.test", "", true],
    ["https://api.corp.test", "corp.test", false],
    ["https://corp.test", "corp.test", false],
    ["https://corp.test", ".corp.test", true],
    ["https://api.corp.test", "other.test, *.CORP.test", false],
    ["https://api.mycorp.test", "corp.test", true],
    ["https://api.corp.test:6443", "api.corp.test:443", true],
    ["https://api.corp.test", "api.corp.test:443", false],
    ["https://api.corp.test", "a.test,*", false],
    ["https://192.0.2.9", "192.0.2.0/24", false],
    ["https://192.0.2.9", "192.0.2.0/29,192.0.2.0/99,2.9", true],
    ["https://192.0.2.9:6443", "192.0.2.9", false],
    ["https://[2001:db8::1]:6443", "2001:db8::/32", false],
    ["https://[2001:db8::1]:6443", "[2001:db8:0::1]:6443", false],
    ["https://[::ffff:192.0.2.9]", "192.0.2.0/24", false],
    ["https://127.0.0.2", "", false],
    ["https://[::1]", "", false],
    ["https://localhost", "", false],
    ["http://api.corp.test", "", false],
  ])("for %s with NO_PROXY=%s is used: %s", (url, NO_PROXY, isUsed) => {
    expect(proxyWith(new URL(url), { HTTPS_PROXY, NO_PROXY })?.url.href).toBe(
      isUsed ? `http://${HTTPS_PROXY}/` : undefined,
    );
  });

  it("is read in lower case too, and is not repeated when it is wrong", () => {
    const url = new URL("https://api.corp.test");
    expect(proxyWith(url, { HTTPS_PROXY: "", https_proxy: HTTPS_PROXY })).toBeDefined();
    expect(proxyWith(url, { HTTPS_PROXY, no_proxy: "test" })).toBeUndefined();
    expect(() => proxyWith(url, { HTTPS_PROXY: "ftp://ann:hunter2@proxy.test" })).toThrow(
      /^HTTPS_PROXY is not the URL of a proxy$/,
    );
  });
});
