import { gzipSync } from "node:zlib";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { PERMISSIONS } from "../../src/cluster/permissions.ts";
import { InputError } from "../../src/model/input-error.ts";
import { hasControlPlane, readerOf, useCluster } from "../support/cluster/use-cluster.ts";
import { recording } from "../support/recordings.ts";

const recorded = recording("1.9.0/volume-in-other-zone");
const { target, pod } = recorded;
const without = (resource: string) => PERMISSIONS.filter((permission) => permission.resource !== resource);

describe.skipIf(!hasControlPlane)("a cluster that fails", () => {
  const local = useCluster(recorded);
  const reader = (timing = {}) => readerOf({ kubeconfig: local.kubeconfig }, timing);
  beforeEach(() => local.load(recorded));

  describe("permissions", () => {
    it.each([
      ["nodes", "nodes"],
      ["events", "events"],
      ["namespaces", "namespaces"],
      ["persistentvolumeclaims", "claims"],
      ["persistentvolumes", "volumes"],
      ["storageclasses", "storageClasses"],
      ["configmaps", "storedConfig"],
      ["services/proxy", "queues"],
      ["pods", "pods"],
    ])("without %s, leaves %s unknown and reads the rest", async (resource, part) => {
      const kubeconfig = await local.account(without(resource));
      const evidence = await readerOf({ kubeconfig }).gather(target);
      expect(evidence[part]).toBeUndefined();
      expect(evidence.complete).not.toContain(part);
      expect(evidence.gaps).toMatchObject([{ why: expect.stringMatching(`may not \\w+ ${resource} \\(403\\)`) }]);
      expect(part === "nodes" ? evidence.queues : evidence.nodes).toBeDefined();
    });

    it("asks for both ConfigMaps when it may not read them, since either may hold the queues", async () => {
      const kubeconfig = await local.account(without("configmaps"));
      expect((await readerOf({ kubeconfig }).gather(target)).gaps).toMatchObject([
        { command: expect.stringContaining("get configmap yunikorn-configs yunikorn-defaults --ignore-not-found") },
      ]);
    });

    it("misses only the limits on volumes without the optional ones, for a pod that mounts one", async () => {
      const kubeconfig = await local.account(PERMISSIONS.filter(({ optional }) => !optional));
      expect((await readerOf({ kubeconfig }).gather(target)).gaps).toMatchObject([
        { what: "the nodes' limits on volumes" },
      ]);
    });

    it("serves someone who has rights in their own namespace alone", async () => {
      const own = PERMISSIONS.filter(({ scope }) => scope === "cluster");
      const cluster = readerOf({ kubeconfig: await local.account(own, { confinedTo: target.namespace }) });
      const { pods, events, queues, gaps } = await cluster.gather({ name: target.name });
      expect(pods?.has(pod)).toBe(true);
      expect(events?.length).toBeGreaterThan(0);
      expect(queues).toBeUndefined();
      expect(gaps.map(({ why }) => why).join()).toContain("may not look for YuniKorn");
    });

    it("names the 403 and the next step when nothing may be read", async () => {
      const gathering = readerOf({ kubeconfig: await local.account([]) }).gather(target);
      await expect(gathering).rejects.toThrow(InputError);
      await expect(gathering).rejects.toThrow(/may not get pods \(403\).*doctor/);
    });
  });

  it("says to renew a token that is refused", async () => {
    const gathering = readerOf({ kubeconfig: local.kubeconfigFor({ token: "expired" }) }).gather(target);
    await expect(gathering).rejects.toThrow(/did not accept the credentials \(401\).*Renew/);
  });

  describe("a firewall between the API server and the scheduler", () => {
    it.each(["drops", "times out"] as const)("is named when it %s, with the ways round it", async (kind) => {
      local.setFirewall(kind);
      const cluster = reader({ deadlineMs: 4000 });
      const [{ pods, gaps }, checks] = await Promise.all([cluster.gather(target), cluster.checkAccess()]);
      expect(pods?.has(pod)).toBe(true);
      expect(gaps).toMatchObject([{ why: expect.stringMatching(/firewall.*closes port 9080 to the control plane/) }]);
      expect(checks.at(-1)?.mend).toMatch(/yunikorn-service\.yunikorn\.svc:9080.*-n yunikorn port-forward/);
      const direct = readerOf({ kubeconfig: local.kubeconfig, schedulerUrl: local.scheduler.url });
      expect((await direct.gather(target)).gaps).toEqual([]);
    });
  });

  describe("the scheduler", () => {
    it.each([
      // Its router takes no lock, so a deadlocked scheduler still refuses a route that it does not have.
      [
        "is stuck",
        ({ url }, response) => url in local.scheduler.replies || response.writeHead(404).end(),
        "the scheduler did not answer within 4 s",
      ],
      ["stalls in mid-reply", (_, response) => response.write("[{"), "the scheduler did not answer within 4 s"],
      ["drops the connection", (request) => request.socket.destroy(), "could not reach the scheduler's pod"],
      ["is a web page", (_, response) => response.end("<html></html>"), "did not answer in JSON"],
      ["answers 500", (_, response) => response.writeHead(500).end('{"message":"oops"}'), "answered 500 (oops)"],
    ])("leaves its state unknown when it %s", async (_, override, why) => {
      local.scheduler.override = override;
      const { pods, queues, applications, complete, gaps } = await reader({ deadlineMs: 4000 }).gather(target);
      expect(pods?.has(pod)).toBe(true);
      expect([queues, applications, complete.has("applications")]).toEqual([undefined, undefined, false]);
      expect(gaps).toMatchObject([{ what: "the scheduler's state", why: expect.stringContaining(why) }]);
    });

    it("keeps the other routes when one reply is cut off", async () => {
      const reply = local.scheduler.replies["/ws/v1/partition/default/applications/active"];
      reply.body = reply.body.slice(0, 100);
      const { queues, applications, gaps } = await reader().gather(target);
      expect([queues?.has("root"), applications]).toEqual([true, undefined]);
      expect(gaps).toMatchObject([{ what: "the scheduler's applications" }]);
    });

    it("takes the 503 of an older release's health check as a failed check", async () => {
      const body = '{"status_code":503,"message":"Scheduler is not healthy"}';
      local.scheduler.replies["/ws/v1/scheduler/healthcheck"] = { status: 503, body };
      expect(await reader().gather(target)).toMatchObject({ health: [{ succeeded: false }], gaps: [] });
    });

    it("unpacks gzip, and asks again for as long as it is told to slow down", async () => {
      const refusals = [
        [429, {}],
        [503, { "retry-after": "0" }],
        [429, { "retry-after": "0" }],
      ] as const;
      const tries = new Map<string, number>();
      local.scheduler.override = ({ url = "" }, response) => {
        const { status, body } = local.scheduler.replies[url];
        const refusal = refusals[tries.get(url) ?? 0];
        if (refusal) response.writeHead(refusal[0], refusal[1]).end();
        else response.writeHead(status, { "content-encoding": "gzip" }).end(gzipSync(body));
        tries.set(url, (tries.get(url) ?? 0) + 1);
      };
      const { queues, gaps } = await reader().gather(target);
      expect([queues?.has("root"), gaps]).toEqual([true, []]);
    });

    it("tells of the 429, and of no firewall, when the wait would pass the deadline", async () => {
      local.scheduler.override = (_, response) => response.writeHead(429, { "retry-after": "3600" }).end();
      expect((await reader().gather(target)).gaps).toMatchObject([{ why: "the scheduler answered 429" }]);
    });
  });

  describe("the API server", () => {
    it("is given up on when it hangs, and read again when it wakes", async () => {
      const cluster = reader({ deadlineMs: 4000 });
      await cluster.gather(target);
      local.apiServer.freeze();
      onTestFinished(() => void local.apiServer.thaw());
      await expect(cluster.gather(target)).rejects.toThrow(/API server did not answer within 4 s.*ask again/);
      local.apiServer.thaw();
      expect((await cluster.gather(target)).gaps).toEqual([]);
    });

    it("can go away and return", { timeout: 120_000 }, async () => {
      const cluster = reader();
      await cluster.gather(target);
      await local.apiServer.stop();
      await expect(cluster.gather(target)).rejects.toThrow(/API server refused the connection.*ask again/);
      expect(await cluster.checkAccess()).toMatchObject([{ what: "API server", ok: false }]);

      const direct = await readerOf({ kubeconfig: local.kubeconfig, schedulerUrl: local.scheduler.url }).gather(target);
      expect([direct.queues?.has("root"), direct.pods]).toEqual([true, undefined]);
      expect(direct.gaps).toMatchObject([{ why: "the API server refused the connection" }]);

      await local.apiServer.start();
      await expect.poll(async () => (await cluster.gather(target)).gaps, { timeout: 20_000 }).toEqual([]);
    });
  });
});
