import { groupBy } from "../model/collections.ts";
import { place, releaseHeld, remove } from "./books.ts";
import { passesFilters } from "./filters.ts";
import { findHost } from "./nodes.ts";
import type { Host, LiveAsk, World } from "./state.ts";
import { fits } from "./vectors.ts";

function isSpare({ isPlaceholder, state }: LiveAsk): boolean {
  return isPlaceholder && (state === "placed" || state === "waiting");
}

/** Such an ask is never placed in the ordinary way. */
export function awaitsPlaceholder(world: World, { app, isPlaceholder, input }: LiveAsk): boolean {
  const group = input.ask.taskGroup;
  if (isPlaceholder || !group) return false;
  world.budget.left -= app.asks.length >> 3;
  return app.asks.some((other) => isSpare(other) && other.input.ask.taskGroup === group);
}

/** Places the ask, which may be the one that others of its application were held for. */
export function start(world: World, ask: LiveAsk, host: Host): void {
  const { app, isPlaceholder, input } = ask;
  place(world, ask, host);
  if (isPlaceholder || (input.ask.originator && app.asks.some(({ state }) => state === "held")))
    releaseHeld(world, app);
}

/** `spare` loses the placeholders that are used up. */
function swap(world: World, ask: LiveAsk, spare: Set<LiveAsk>): void {
  const shape = world.shapeOf(ask);
  if (ask.input.doubt) world.doubt(ask.input.doubt, { pod: ask.input.key });
  let chosen: [LiveAsk, Host | undefined] | undefined;
  for (const placeholder of spare) {
    const { host } = placeholder;
    world.budget.left -= 4;
    if (!fits(placeholder.size, ask.size)) {
      spare.delete(placeholder);
      remove(world, placeholder);
    } else if (host && passesFilters(world, shape, host, shape.reservePool)) {
      chosen = [placeholder, host];
      break;
    }
  }
  const [first] = spare;
  const [placeholder, host] = chosen ?? [first, first && findHost(world, shape)];
  if (!placeholder || !host) return;
  spare.delete(placeholder);
  remove(world, placeholder);
  start(world, ask, host);
}

/** A swap takes no room from anyone, so all that can be made are made at once. */
export function swapPlaceholders(world: World): boolean {
  const { version } = world;
  for (const app of world.swapping) {
    world.budget.left -= app.asks.length;
    const placed = app.asks.filter((ask) => ask.isPlaceholder && ask.state === "placed" && !ask.isPreempted);
    const groups = groupBy(world.order.shuffled(placed), ({ input }) => input.ask.taskGroup);
    const spares = new Map([...groups].map(([group, members]) => [group, new Set(members)]));
    for (const ask of app.line) {
      const spare = ask.state === "waiting" && !ask.isPlaceholder && spares.get(ask.input.ask.taskGroup ?? "");
      if (spare) swap(world, ask, spare);
    }
    if (app.waiting === 0 || !app.asks.some(isSpare)) world.swapping.delete(app);
  }
  return world.version !== version;
}
