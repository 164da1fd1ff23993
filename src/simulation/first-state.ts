import { kept } from "../model/collections.ts";
import type { Resources } from "../model/resources.ts";
import type { ApplicationInput, NodeInput, PodInput } from "./input.ts";
import type { App, Host, HostSpec, LiveAsk, Owner } from "./state.ts";
import type { Vector } from "./vectors.ts";

// Nodes, applications and asks, as they are before anything is played.

/** Cut from a list of objects, since to V8 `[]` is another kind of array than those that take its place. */
export const NONE: readonly never[] = [{} as never].slice(1);

export function toSpec(sizeOf: (resources: Resources) => Vector, input: NodeInput): HostSpec {
  return { input, capacity: sizeOf(input.capacity), available: sizeOf(input.available ?? input.capacity) };
}

export function toHost(id: number, index: number, given: HostSpec): Host {
  const { available } = given;
  return {
    id,
    index,
    given,
    spec: given,
    // Not whole numbers, since V8 would rebuild every node at the first fraction.
    rank: id + 0.5,
    isOpen: true,
    available,
    score: Number.NaN,
    reservations: NONE,
    firstResidents: [],
    arrivals: NONE,
  };
}

export function toApp(
  id: number,
  firstId: number,
  input: ApplicationInput,
  owners: Map<string, Owner>,
  zero: Vector,
  submittedAt: number,
): App {
  const key = [input.queue, input.user, input.chargedGroup, ...input.groups].join("\0");
  const owner = kept(
    owners,
    key,
    (): Owner => ({ sample: input, apps: [], running: 0, queue: undefined, accounts: NONE }),
  );
  const [firstAsks, firstUsed]: [LiveAsk[], number[]] = [[], zero.slice()];
  const placed = input.resting?.count ?? 0;
  // As `resetApp` would leave a resting one, which is set back only once it has been stirred.
  return {
    id,
    input,
    owner,
    submittedAt,
    firstId,
    firstAsks,
    firstUsed,
    isWatched: false,
    asks: firstAsks,
    line: [],
    head: 0,
    cursor: 0,
    waiting: 0,
    placed,
    unplacedPlaceholders: 0,
    used: firstUsed,
    shares: zero,
    isRunning: input.isRunning,
    hasSlot: input.hasSlot,
    isCharged: isChargedAtFirst(input),
    isBroken: false,
    isLetGo: false,
    reservations: NONE,
  };
}

export function toAsk(
  id: number,
  input: PodInput,
  app: App,
  size: Vector,
  createdAt: number,
  firstHost?: Host,
): LiveAsk {
  const { priority, placeholder = false, nodeName } = input.ask;
  const firstState = nodeName ? "placed" : input.isHeld ? "held" : "waiting";
  return {
    id,
    input,
    app,
    size,
    priority,
    createdAt,
    isPlaceholder: placeholder,
    firstState,
    pod: input.pod,
    firstHost,
    host: firstHost,
    shape: undefined,
    isWatched: false,
    state: firstState,
    reserved: undefined,
    start: undefined,
    hasPreempted: false,
    isPreempted: false,
    triesAt: Number.NaN,
    triedIn: -1,
  };
}

export function isChargedAtFirst({ isRunning, hasSlot, resting, pods }: ApplicationInput): boolean {
  return (isRunning && hasSlot) || Boolean(resting?.count) || pods.some(({ ask }) => ask.nodeName);
}
