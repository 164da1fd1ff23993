import { expect, it } from "vitest";
import { clusterOf } from "../../src/diagnosis/forecast/cluster.ts";
import { forecast } from "../../src/diagnosis/forecast/forecast.ts";
import { confine } from "../../src/engine/confine/snapshot.ts";
import { play } from "../../src/simulation/cycle.ts";
import { podsOf } from "../../src/simulation/input.ts";
import { Order } from "../../src/simulation/order.ts";
import { prepareCluster } from "../../src/simulation/prepare.ts";
import { scenarioOf } from "../../src/simulation/scenario.ts";
import { newBudget, simulate } from "../../src/simulation/simulate.ts";
import { stage } from "../../src/simulation/world.ts";
import { clusterWith, leaf } from "./clusters.ts";

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const LEAVES = ["root.p.a", "root.p.b", "root.c"];
const APART = {
  topologyKey: "kubernetes.io/hostname",
  labelSelector: { matchLabels: { role: "web" } },
  namespaceSelector: {},
};

const WEB = {
  labels: { role: "web" },
  affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [APART] } },
};
const PORT = { hostPorts: [{ port: 80, protocol: "TCP" }] };

/** What runs is within every limit. Each application is in a namespace named for its queue. */
function randomCluster(seed: number) {
  const order = new Order(seed + 2);
  const pick = <Item>(...items: Item[]) => items[order.below(items.length)];
  const limits = [{ limit: "each", users: ["*"], maxresources: { vcore: 5 } }];
  const some = (name: string) =>
    leaf(
      name,
      {
        max: pick(undefined, 6, 8),
        guaranteed: name === "c" ? undefined : pick(undefined, 4, 4),
        ...pick({}, {}, { limits }, { maxapplications: 4 }),
      },
      { "application.sort.policy": pick("fifo", "fair") },
    );
  const nodes = [0, 1, 2].map(() => ({ cpu: pick(3, 4), labels: { pool: pick("x", "y") } }));
  const owner = () => {
    const queue = pick(...LEAVES);
    return { queue, namespace: queue.at(-1), user: pick("ann", "bob") };
  };
  const running = nodes.flatMap((_, index) =>
    ["root.c", pick(...LEAVES.slice(0, 2)), ...(index === 0 ? ["root.c"] : [])].map((queue, at) => ({
      queue,
      namespace: queue.at(-1),
      nodeName: `n${index}`,
      age: 900 + index,
      ...(at === 0 && pick<object>({}, {}, WEB, { labels: WEB.labels }, { affinity: WEB.affinity }, PORT)),
    })),
  );
  const waiting = Array.from({ length: 8 }, (_, index) => {
    const constraint = pick<object>({}, {}, { nodeSelector: { pool: "x" } }, { preemptionPolicy: "Never" }, WEB, PORT);
    const pod = {
      ...owner(),
      ...constraint,
      app: `w${index}`,
      cpu: pick(1, 2, 3),
      age: pick(0, 60, 90),
      priority: pick(0, 0, 5),
    };
    const gang = [
      { ...pod, group: "g", placeholder: true },
      { ...pod, group: "g", unseen: true },
    ];
    return Array(pick(1, 2))
      .fill(pick([pod], [pod], gang))
      .flat();
  });
  const queues = [leaf("p", { max: pick(undefined, 9), queues: [some("a"), some("b")] }), some("c")];
  return clusterWith({ queues, nodes, pods: [...running, ...waiting.flat()] });
}

it("exceeds no limit, and loses no resource", () => {
  const seen = { starts: 0, victims: 0 };
  for (const seed of SEEDS) {
    const prepared = prepareCluster(clusterOf(randomCluster(seed)), { names: [], pods: [] });
    const world = stage(scenarioOf(prepared, { end: ["app-p0"] }, undefined), new Order(seed), newBudget(), () => {});
    const sum = (asks) => world.names.map((_, index) => asks.reduce((total, { size }) => total + size[index], 0));
    const broken: string[] = [];
    const check = (holds: boolean, what: string) => holds || broken.push(what);
    play(world, Infinity, () => {
      const placed = world.asks().filter(({ state }) => state === "placed");
      for (const host of world.hosts) {
        const here = placed.filter((ask) => ask.host === host);
        const used = sum(here);
        check(
          host.available.every((left, index) => left >= 0 && left + used[index] === host.spec.capacity[index]),
          "node",
        );
        check(here.filter(({ pod }) => pod.labels.role).length < 2, "anti-affinity");
        check(here.filter(({ pod }) => pod.hostPorts).length < 2, "host port");
      }
      const accountsOf = ({ app: { owner } }) => [...owner.queue.lineage, ...owner.accounts];
      for (const account of new Set(world.asks().flatMap(accountsOf))) {
        const own = placed.filter((ask) => accountsOf(ask).includes(account));
        check(
          sum(own).every((amount, index) => amount === account.used[index] && !(amount > account.max?.[index])),
          account.path,
        );
        check(new Set(own.map(({ app }) => app)).size <= account.maxApplications, `applications of ${account.path}`);
      }
      return false;
    });
    expect([broken, world.budget.left > 0], `seed ${seed}`).toEqual([[], true]);
    seen.starts += world.started.length;
    seen.victims += world.victims.size;
  }
  expect(Math.min(seen.starts, seen.victims), JSON.stringify(seen)).toBeGreaterThan(10);
});

it("tells a pod the same under a narrow grant", () => {
  const told = (snapshot, watch: string) => {
    const { watched, doubts } = forecast(snapshot, {}, { watch, mostOrders: 8 });
    const { starts, start, hold, obstacle, ahead } = watched;
    return [
      starts,
      start?.position,
      start?.node,
      hold?.kind,
      obstacle?.kind,
      ahead.map(({ because }) => because),
      doubts,
    ];
  };
  for (const seed of SEEDS) {
    const whole = randomCluster(seed);
    const [watch] = forecast(whole, {}, { mostOrders: 3 }).pods.keys();
    expect(told(confine(whole, { namespaces: [watch.split("/")[0]] }), watch), `seed ${seed}`).toEqual(
      told(whole, watch),
    );
  }
});

it("foretells the same whether the applications that only run are prepared at once or on first use", () => {
  let resting = 0;
  for (const seed of SEEDS) {
    const cluster = clusterOf(randomCluster(seed));
    resting += cluster.applications.filter((one) => one.resting).length;
    const applications = cluster.applications.map((one) => ({ ...one, pods: podsOf(one), resting: undefined }));
    const [late, early] = [simulate(cluster), simulate({ ...cluster, applications, boundPods: [] })];
    const { key } = podsOf(cluster.applications[2])[0];
    for (const changes of [{}, { end: ["app-p0"] }, {}, { remove: [key] }, {}]) {
      expect(late.run(changes, { mostOrders: 3 }), `seed ${seed}`).toEqual(early.run(changes, { mostOrders: 3 }));
    }
  }
  expect(resting).toBeGreaterThan(SEEDS.length);
});
