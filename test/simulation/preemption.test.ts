import { expect, it } from "vitest";
import { clusterWith, leaf, on, played } from "./clusters.ts";

const B = { queue: "root.b" };
const GUARANTEED = { guaranteed: 2 };
const FULL = [{}, ...[1, 2, 3, 4].map((age) => ({ nodeName: "n0", age: 600 * age, ...B }))];
const cluster = (own?: object, other?: object, more = {}) => ({
  queues: [leaf("a", GUARANTEED, own), leaf("b", {}, other)],
  pods: FULL,
  ...more,
});
const withFirst = (pod: object) => ({ pods: FULL.with(0, pod) });
const watched = (given: object) => played(given, {}, { watch: "ns/p0" }).watched;

it.each(["1.6.3", "1.7.0", "1.8.0", "1.9.0"])(
  "takes the youngest pod of a queue over its guarantee, on %s",
  (release) => {
    expect(watched(cluster({}, {}, { release }))).toMatchObject({ starts: "always", start: { victims: ["ns/p1"] } });
  },
);

it("spares a pod that began its application, and even more one that opts out", () => {
  const optsOut = { annotations: { "yunikorn.apache.org/allow-preemption": "false" } };
  const pods = FULL.map((pod, index) => ({ ...pod, ...[{}, optsOut, { ask: { originator: true } }][index] }));
  expect(watched(cluster({}, {}, { pods })).start.victims).toEqual(["ns/p3"]);
});

it("takes a sibling's pod under a full parent, though the nodes have room", () => {
  const queues = [leaf("p", { max: 2, queues: [leaf("a", { guaranteed: 1 }), leaf("b")] })];
  const pods = [{ queue: "root.p.a" }, ...on("n0", 2, { queue: "root.p.b" })];
  expect(played({ queues, pods })).toMatchObject({ starts: [1, 1], preempts: [1, 1] });
});

it.each<[object, object]>([
  [{ kind: "release" }, cluster({}, {}, { release: "1.2.0" })],
  [{ kind: "partition-disabled" }, cluster({}, {}, { partition: { preemption: { enabled: false } } })],
  [{ kind: "policy-never" }, cluster({}, {}, withFirst({ preemptionPolicy: "Never" }))],
  [{ kind: "already-preempted" }, cluster({}, {}, withFirst({ ask: { triggeredPreemption: true } }))],
  [
    { kind: "no-guarantee", queue: "root.a" },
    { queues: [leaf("a"), leaf("b")], pods: FULL },
  ],
  [
    { kind: "over-guarantee", resource: "vcore", guaranteed: 2000, used: 0, asked: 3000 },
    cluster({}, {}, withFirst({ cpu: 3 })),
  ],
  [{ kind: "delay", queue: "root.a", delayMs: 2_700_000, leftMs: 2_400_000 }, cluster({ "preemption.delay": "45m" })],
  [{ kind: "fence", queue: "root.a" }, cluster({ "preemption.policy": "fence" })],
  [{ kind: "victims-disabled", queue: "root.b" }, cluster({}, { "preemption.policy": "disabled" })],
  [
    { kind: "victims-guaranteed", queue: "root.b" },
    { queues: [leaf("a", GUARANTEED), leaf("b", { guaranteed: 4 })], pods: FULL },
  ],
  [{ kind: "offset", queue: "root.b", offset: 100 }, cluster({}, { "priority.offset": "100" })],
  [{ kind: "offset", queue: "root.a", offset: -5 }, cluster({ "priority.offset": "-5" })],
  [
    { kind: "priority-fence", queue: "root.b", offset: 1 },
    cluster({}, { "priority.policy": "fence", "priority.offset": "1" }),
  ],
  [{ kind: "priority", priority: -1, victimPriority: 0 }, cluster({}, {}, withFirst({ priority: -1 }))],
  [{ kind: "no-victims" }, { queues: [leaf("a", { guaranteed: 9 })], pods: [{}, ...on("n0", 4)] }],
  [{ kind: "too-little" }, cluster({}, {}, { pods: [{}, { nodeName: "n0", cpu: 4, ...B }] })],
])("names the one condition that fails: %j", (obstacle, given) => {
  expect(watched(given)).toMatchObject({ starts: "never", obstacle });
});

it("waits out a long delay when asked to look that far", () => {
  const { start } = played(cluster({ "preemption.delay": "45m" }), {}, { withinMs: Infinity }).pods.get("ns/p0");
  expect(Math.round(start.afterMs / 600_000)).toBe(4);
});

it("does not count a start that is then preempted", () => {
  const given = cluster({}, {}, { nodes: [{ cpu: 1 }], pods: [B] });
  const pod = clusterWith({ pods: [{ name: "late" }] })
    .lookups.pods()
    .get("ns/late");
  expect(played(given, { submit: [{ pod }] }, { watch: "ns/p0" }).watched).toMatchObject({
    starts: "never",
    hold: { kind: "preempted" },
  });
});

it("makes room on its own node for a DaemonSet's pod, without a guarantee", () => {
  const pods = [{ ask: { requiredNode: "n0" } }, { nodeName: "n0", priority: 1 }, { nodeName: "n0" }];
  const { victims, starts } = played({ nodes: [{ cpu: 2 }, {}], pods });
  expect([starts, victims]).toMatchObject([
    [1, 1],
    [{ pod: "ns/p2", by: { application: "app-p0" }, preempted: "always" }],
  ]);
});

it.each([
  [true, { max: 4 }, [2, 2]],
  [false, { max: 4 }, [0, 0]],
  [true, {}, [0, 0]],
])("with quota preemption %s, a max of 2 after %j preempts %j", (quotapreemptionenabled, before, preempts) => {
  const config = (limits: object) => ({
    partition: { preemption: { quotapreemptionenabled } },
    queues: [leaf("a", limits, { "quota.preemption.delay": "1m" })],
  });
  expect(played({ ...config(before), pods: on("n0", 4) }, { config: config({ max: 2 }) }).preempts).toEqual(preempts);
});
