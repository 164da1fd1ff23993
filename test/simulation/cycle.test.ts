import { describe, expect, it } from "vitest";
import { forecast, hostsLike, surelyStarts } from "../../src/diagnosis/forecast/forecast.ts";
import { byName } from "../diagnosis/builders.ts";
import { clusterWith, leaf, on, played } from "./clusters.ts";

const ONE_CORE = { nodes: [{ cpu: 1 }] };
const B = { queue: "root.b" };
const FAIR = { "application.sort.policy": "fair" };
const HOSTNAME = "kubernetes.io/hostname";
const required = (...terms: object[]) => ({ requiredDuringSchedulingIgnoredDuringExecution: terms });
const ofWeb = (topologyKey: string) => ({ topologyKey, labelSelector: { matchLabels: { role: "web" } } });
const web = (more: object, age: number) => ({ labels: { role: "web" }, age, ...more });
const apart = { affinity: { podAntiAffinity: required(ofWeb(HOSTNAME)) } };
const spread = { spread: [{ ...ofWeb("zone"), maxSkew: 1, whenUnsatisfiable: "DoNotSchedule" }] };
const zone = (name: string, cpu = 4) => ({ cpu, labels: { zone: name } });
const placeholder = (app: string, more = {}) => ({ app, group: "g", placeholder: true, ...more });
const member = (app: string, more = {}) => ({ app, group: "g", unseen: true, ...more });
const limit = (holder: object, amounts: object) => ({
  queues: [leaf("a", { limits: [{ limit: "l", ...holder, ...amounts }] })],
});

/** One letter for each pod that waits, in the order written: it starts always, sometimes or never. */
function fatesOf(outcome) {
  const sorted = [...outcome.pods].sort(([left], [right]) => left.localeCompare(right, "en", { numeric: true }));
  return sorted.map(([, { starts }]) => starts[0]).join("");
}

it.each<[string, object, string]>([
  ["the older application", { ...ONE_CORE, pods: [{ age: 10 }, { age: 20 }] }, "na"],
  ["either of the same second", { ...ONE_CORE, pods: [{}, {}] }, "ss"],
  ["the higher priority", { ...ONE_CORE, pods: [{ age: 10, priority: 1 }, { age: 20 }] }, "an"],
  ["the older one before 1.2", { ...ONE_CORE, release: "1.1.0", pods: [{ age: 10, priority: 1 }, { age: 20 }] }, "na"],
  [
    "the older one where priority is off",
    {
      ...ONE_CORE,
      queues: [leaf("a", {}, { "application.sort.priority": "disabled" })],
      pods: [{ age: 10, priority: 1 }, {}],
    },
    "na",
  ],
  ["a small pod past a large one", { queues: [leaf("a", { max: 2 })], pods: [{ cpu: 3 }, { age: 10 }] }, "na"],
  [
    "the application that has less, in a fair queue",
    {
      nodes: [{ cpu: 2 }],
      queues: [leaf("a", {}, FAIR)],
      pods: [{ app: "x" }, { age: 10 }, ...on("n0", 1, { app: "x" })],
    },
    "na",
  ],
  [
    "the queue that is further from its guarantee",
    {
      nodes: [{ cpu: 3 }],
      partition: { preemption: { enabled: false } },
      queues: [leaf("a", { guaranteed: 2 }), leaf("b", { guaranteed: 3 })],
      pods: [{}, B, ...on("n0", 1), ...on("n0", 1, B)],
    },
    "na",
  ],
  [
    "a queue with an offset",
    { ...ONE_CORE, queues: [leaf("a"), leaf("b", {}, { "priority.offset": "9" })], pods: [{ priority: 5 }, B] },
    "na",
  ],
  [
    "no priority through a fence",
    {
      ...ONE_CORE,
      queues: [leaf("a", {}, { "priority.policy": "fence" }), leaf("b")],
      pods: [{ priority: 5 }, { ...B, priority: 1 }],
    },
    "na",
  ],
  [
    "as many as maxapplications",
    { queues: [leaf("a", { maxapplications: 1 })], pods: [{ app: "x" }, { app: "x" }, { age: 9 }] },
    "aan",
  ],
  [
    "each user to a limit",
    { ...limit({ users: ["*"] }, { maxresources: { vcore: 1 } }), pods: [{}, { age: 9 }, { user: "bob", age: 8 }] },
    "ana",
  ],
  [
    "a group to one limit",
    {
      ...limit({ groups: ["g"] }, { maxapplications: 1 }),
      pods: [{ groups: ["g"] }, { user: "bob", groups: ["g"], age: 9 }],
    },
    "an",
  ],
  [
    "none on a reserved node",
    {
      nodes: [{}, {}],
      pods: [
        { cpu: 3 },
        { age: 9, cpu: 2, nodeSelector: { [HOSTNAME]: "n0" } },
        ...on("n0", 2),
        ...on("n1", 1, { cpu: 1.5 }),
      ],
    },
    "nn",
  ],
  ["one to a node under anti-affinity", { nodes: [{}, {}], pods: [30, 20, 10].map((age) => web(apart, age)) }, "aan"],
  ["none beside a pod that repels it", { pods: [web({}, 9), { ...apart, nodeName: "n0" }] }, "n"],
  [
    "one to a node for a host port",
    { pods: [30, 20].map((age) => ({ age, hostPorts: [{ port: 80, protocol: "TCP" }] })) },
    "an",
  ],
  [
    "within the skew",
    { nodes: [zone("x"), zone("y", 1)], pods: [50, 40, 30, 20].map((age) => web(spread, age)) },
    "aaan",
  ],
  [
    "a pod once its partner is placed",
    { pods: [{ affinity: { podAffinity: required(ofWeb(HOSTNAME)) } }, web({}, 9)] },
    "aa",
  ],
  [
    "none on a tainted or cordoned node",
    { nodes: [{ taints: [{ key: "k", effect: "NoSchedule" }] }, { cordoned: true }], pods: [{}] },
    "n",
  ],
  [
    "a pod whose volume is yet to be made, where its class allows",
    {
      nodes: [zone("x", 1), zone("y")],
      pods: [{ claims: ["c0"] }, { claims: ["c1"], age: 9 }],
      claims: byName(...["c0", "c1"].map((name) => ({ namespace: "ns", name, storageClass: "s" }))),
      storageClasses: byName({
        name: "s",
        provisioner: "p",
        waitsForConsumer: true,
        allowedTopologies: [{ matchExpressions: [{ key: "zone", operator: "In", values: ["x"] }] }],
      }),
    },
    "an",
  ],
  [
    "a gang that is whole",
    { pods: [member("x"), member("x"), placeholder("x"), placeholder("x", { nodeName: "n0" })] },
    "aa",
  ],
  [
    "no part of a gang",
    { nodes: [{ cpu: 2 }], pods: [member("x"), placeholder("x"), placeholder("x"), placeholder("x")] },
    "n",
  ],
  [
    "a member larger than its placeholder, if there is room",
    { pods: [member("x", { cpu: 4 }), placeholder("x")] },
    "a",
  ],
  ["perhaps, behind a pod that is being deleted", { ...ONE_CORE, pods: [{}, { nodeName: "n0", deleting: true }] }, "s"],
])("starts %s", (_, cluster, fates) => {
  const outcome = played(cluster);
  expect([fatesOf(outcome), outcome.doubts]).toEqual([fates, []]);
});

it.each([
  ["fair", "n1"],
  ["binpacking", "n0"],
])("chooses the node by the %s policy", (type, node) => {
  const outcome = played({ partition: { nodesortpolicy: { type } }, nodes: [{}, {}], pods: [{}, ...on("n0", 1)] });
  expect(outcome.pods.get("ns/p0").start.node).toBe(node);
});

describe("a change", () => {
  const LINE = {
    queues: [leaf("a", { max: 1 })],
    pods: [{ age: 9 }, { age: 20 }, { age: 5, priority: 1 }, ...on("n0", 1)],
  };
  const raised = (max: number, options = {}) =>
    played(LINE, { config: { queues: [leaf("a", { max })] } }, { watch: "ns/p0", ...options });

  it("is enough only with those ahead in line", () => {
    expect([2, 3, 4].map((max) => surelyStarts(raised(max)))).toEqual([false, false, true]);
    expect(raised(3).watched.hold).toEqual({ kind: "max", queue: "root.a", resource: "vcore" });
    const { ahead, start } = raised(4).watched;
    expect([ahead.map(({ pod, because }) => `${pod} ${because}`), start.position]).toEqual([
      ["ns/p2 priority", "ns/p1 age"],
      3,
    ]);
  });

  it("is not called enough once the budget is spent", () => {
    expect(raised(4, { budget: { left: 50 } }).doubts).toEqual([{ kind: "work" }]);
  });

  it("leaves nothing behind for the next", () => {
    const snapshot = clusterWith({ ...ONE_CORE, pods: [{}, { age: 9 }, ...on("n0", 1, { app: "x" })] });
    const more = { addHosts: hostsLike(snapshot.hosts[0], 2) };
    expect(
      [{}, { end: ["x"] }, more, { remove: ["ns/p0", "ns/p2"] }, {}].map((one) => fatesOf(forecast(snapshot, one))),
    ).toEqual(["nn", "an", "aa", "na", "nn"]);
  });

  it("sends a pod to the back when it is submitted again", () => {
    const snapshot = clusterWith({ ...ONE_CORE, pods: [{ cpu: 2 }, { age: 9 }] });
    const smaller = { pod: snapshot.lookups.pods().get("ns/p0"), size: new Map([["vcore", 1000n]]) };
    expect(fatesOf(forecast(snapshot, { submit: [smaller] }))).toBe("na");
  });

  it("may bring a resource and an anti-affinity that the cluster has not seen", () => {
    const snapshot = clusterWith({ pods: [web({ nodeName: "n0" }, 9)] });
    const pod = {
      ...snapshot.lookups.pods().get("ns/p0"),
      name: "new",
      labels: { applicationId: "new", queue: "root.a" },
    };
    const submitted = [{ pod }, { pod: { ...pod, ...apart } }, { pod, size: new Map([["gpu", 1n]]) }];
    expect(submitted.map((one) => fatesOf(forecast(snapshot, { submit: [one] })))).toEqual(["a", "n", "n"]);
  });
});

it.each<[string, object]>([
  ["volumes", { pods: [{ claims: ["absent"] }] }],
  ["resource-claims", { pods: [{ usesResourceClaims: true }] }],
  ["pod-spec", { pods: [{ hidden: ["affinity"] }] }],
  ["reservations", { pods: [{}, { cpu: 4 }, ...on("n0", 1)], unknown: ["nodeAccounts"] }],
  ["node-labels", { pods: [{}], unknown: ["nodes"] }],
  [
    "stateaware",
    { release: "1.4.0", queues: [leaf("a", {}, { "application.sort.policy": "stateaware" })], pods: [{}] },
  ],
  [
    "old-preemption",
    { ...ONE_CORE, release: "1.5.2", queues: [leaf("a", { guaranteed: 1 }), leaf("b")], pods: [{}, ...on("n0", 1, B)] },
  ],
])("says that it cannot model %s", (kind, cluster) => {
  expect(played(cluster, {}, { watch: "ns/p0" }).doubts.map((doubt) => doubt.kind)).toEqual([kind]);
});
