import { kept } from "../model/collections.ts";
import { hostsIn, noteStall, passesFilters, suitsNeighbours } from "./filters.ts";
import { type Host, type Pool, perWorld, type Shape, type World } from "./state.ts";
import { at, fits, type Vector } from "./vectors.ts";

// The node sort policy, and indexes that find its first choice without going through every node.

export function scoreOf({ weights, packs }: World, { spec: { capacity }, available }: Host): number {
  let usage = 0;
  let whole = 0;
  for (let index = 0; index < weights.length; index++) {
    if (at(weights, index) === 0 || at(capacity, index) === 0) continue;
    usage += (1 - at(available, index) / at(capacity, index)) * at(weights, index);
    whole += at(weights, index);
  }
  const share = whole === 0 ? 0 : usage / whole;
  return packs ? 1 - share : share;
}

export function touch(world: World, host: Host): void {
  host.score = scoreOf(world, host);
  world.version++;
  world.touched.push(host);
}

function isFree(host: Host): boolean {
  return host.isOpen && host.reservations.length === 0;
}

function precedes(left: Host | undefined, right: Host | undefined): boolean {
  if (!left || !right) return left !== undefined;
  return left.score < right.score || (left.score === right.score && left.rank < right.rank);
}

/** A binary tree over a pool's free nodes. Each branch knows its first node, and the most room of each resource. */
class NodeTree {
  private readonly world: World;
  private readonly width: number;
  private readonly leaves: number;
  private readonly room: Float64Array;
  private readonly first: Array<Host | undefined>;
  private readonly leafOf: Int32Array;
  private seen: number;

  constructor(world: World, hosts: readonly Host[]) {
    this.world = world;
    this.width = world.names.length;
    this.leaves = Math.max(hosts.length, 1);
    this.room = new Float64Array(2 * this.leaves * this.width);
    this.first = new Array(2 * this.leaves).fill(undefined);
    this.leafOf = new Int32Array(world.hosts.length);
    this.seen = world.touched.length;
    world.budget.left -= 2 * hosts.length;
    hosts.forEach((host, index) => {
      this.leafOf[host.index] = this.leaves + index;
      this.setLeaf(this.leaves + index, host);
    });
    for (let branch = this.leaves - 1; branch > 0; branch--) this.join(branch);
  }

  find(shape: Shape): Host | undefined {
    this.catchUp();
    return this.search(1, shape, undefined);
  }

  hasFreeNode(): boolean {
    this.catchUp();
    return this.first[1] !== undefined;
  }

  private catchUp(): void {
    const { touched, budget } = this.world;
    for (; this.seen < touched.length; this.seen++) {
      const host = touched[this.seen] as Host;
      const leaf = this.leafOf[host.index] as number;
      budget.left -= leaf > 0 ? 8 : 1;
      if (leaf > 0) this.setLeaf(leaf, host);
      for (let branch = leaf >> 1; branch > 0; branch >>= 1) this.join(branch);
    }
  }

  private setLeaf(leaf: number, host: Host): void {
    const { room, width } = this;
    const free = isFree(host);
    this.first[leaf] = free ? host : undefined;
    for (let index = 0; index < width; index++) {
      room[leaf * width + index] = free ? Math.max(at(host.available, index), 0) : 0;
    }
  }

  private join(branch: number): void {
    const { room, first, width } = this;
    const left = 2 * branch;
    first[branch] = precedes(first[left], first[left + 1]) ? first[left] : first[left + 1];
    for (let index = 0; index < width; index++) {
      room[branch * width + index] = Math.max(
        room[left * width + index] as number,
        room[(left + 1) * width + index] as number,
      );
    }
  }

  private search(branch: number, shape: Shape, best: Host | undefined): Host | undefined {
    const { room, first, width, world } = this;
    const host = first[branch];
    world.budget.left--;
    if (!host || !precedes(host, best)) return best;
    for (let index = 0; index < width; index++) {
      if (at(shape.size, index) > (room[branch * width + index] as number)) return best;
    }
    if (branch >= this.leaves) return suitsNeighbours(world, shape, host) ? host : best;
    const likelier = first[2 * branch] === host ? 2 * branch : 2 * branch + 1;
    return this.search(likelier ^ 1, shape, this.search(likelier, shape, best));
  }
}

const trees = perWorld(() => new Map<Pool, NodeTree>());

function treeOver(world: World, pool: Pool): NodeTree {
  return kept(trees(world), pool, () => new NodeTree(world, hostsIn(world, pool)));
}

/** The first unreserved node, by the sort policy, that has room and passes the filters. */
export function findHost(world: World, shape: Shape): Host | undefined {
  if (shape.failedIn === world.epoch) return undefined;
  const host = treeOver(world, shape.pool).find(shape);
  if (host) return host;
  shape.failedIn = world.epoch;
  noteStall(world, shape);
  return undefined;
}

/** The scheduler's `FitInScore`, which is lowest where least would be left over. */
function leftoverOf(size: Vector, available: Vector): number {
  let score = 0;
  for (let index = 0; index < size.length; index++) {
    const room = at(available, index);
    if (room > at(size, index)) score += (room - at(size, index)) / room;
  }
  return score;
}

/** Go adds the score's terms in map order, so rounding can part two nodes that are alike. */
const ties = perWorld(({ hosts, order }) =>
  Float64Array.from(hosts, (host) => (order.index < 2 ? order.bias * host.rank : order.chanceOf(host.id))),
);

/** A binary tree over all nodes, for one size. Each branch knows where its tightest free node is in `world.hosts`. */
class FitTree {
  private readonly world: World;
  private readonly size: Vector;
  private readonly ties: Float64Array;
  private readonly leftovers: Float64Array;
  private readonly tightest: Int32Array;
  private seen: number;

  constructor(world: World, size: Vector) {
    const { hosts, touched, budget } = world;
    this.world = world;
    this.size = size;
    this.ties = ties(world);
    this.leftovers = new Float64Array(hosts.length);
    this.tightest = new Int32Array(2 * hosts.length);
    this.seen = touched.length;
    budget.left -= 3 * hosts.length;
    for (let index = 0; index < hosts.length; index++) this.setLeaf(index);
    for (let branch = hosts.length - 1; branch > 0; branch--) this.join(branch);
  }

  find(): Host | undefined {
    const { hosts, touched, budget } = this.world;
    budget.left -= 5 * (touched.length - this.seen);
    for (; this.seen < touched.length; this.seen++) {
      const { index } = touched[this.seen] as Host;
      this.setLeaf(index);
      for (let branch = (hosts.length + index) >> 1; branch > 0; branch >>= 1) this.join(branch);
    }
    const index = this.tightest[1] as number;
    return this.leftovers[index] === Infinity ? undefined : hosts[index];
  }

  private setLeaf(index: number): void {
    const { world, size } = this;
    const host = world.hosts[index] as Host;
    const mayReserve = isFree(host) && fits(host.spec.capacity, size);
    this.leftovers[index] = mayReserve ? leftoverOf(size, host.available) : Infinity;
    this.tightest[world.hosts.length + index] = index;
  }

  private join(branch: number): void {
    const { leftovers, tightest, ties } = this;
    const left = tightest[2 * branch] as number;
    const right = tightest[2 * branch + 1] as number;
    const lead =
      (leftovers[left] as number) - (leftovers[right] as number) || (ties[left] as number) - (ties[right] as number);
    tightest[branch] = lead <= 0 ? left : right;
  }
}

const fitTrees = perWorld(() => new Map<Vector, FitTree>());

/** The scheduler picks one node without regard to the filters, and reserves nothing if that one fails them. */
export function hostToReserve(world: World, shape: Shape): Host | undefined {
  const { size, reservePool } = shape;
  world.budget.left -= world.capacities.length;
  if (!world.capacities.some((capacity) => fits(capacity, size)) || !treeOver(world, reservePool).hasFreeNode())
    return undefined;
  const host = kept(fitTrees(world), size, () => new FitTree(world, size)).find();
  return host && passesFilters(world, shape, host, reservePool) ? host : undefined;
}
