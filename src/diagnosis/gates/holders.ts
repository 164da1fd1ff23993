import { distinct, groupBy, largestFirst, total } from "../../model/collections.ts";
import { counted, listed } from "../../model/phrases.ts";
import { formatAmount } from "../../model/quantity.ts";
import { amountOf } from "../../model/resources.ts";
import type { Application } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import { heldBy } from "../snapshot/usage.ts";

export function isVisible({ id }: Application): boolean {
  return !isWithheld(id);
}

function amountHeld(applications: readonly Application[], resource: string): bigint {
  return total(applications.map((application) => amountOf(heldBy(application), resource)));
}

/** Who holds a resource, by queue, largest first. Other tenants are one total. */
export function describeHolders(all: readonly Application[], resource: string): string | undefined {
  const holders = all.filter((application) => amountOf(heldBy(application), resource) > 0n);
  const visible = groupBy(holders, (application) => (isVisible(application) ? application.queue : undefined));
  const hidden = holders.filter((application) => !isVisible(application));
  const share = (applications: Application[]): string => formatAmount(resource, amountHeld(applications, resource));
  const shares = largestFirst(visible, ([, members]) => amountHeld(members, resource)).map(([queue, members]) => {
    const users = distinct(members.map(({ user }) => user));
    const who = users.length === 1 ? `user ${users[0]}` : counted(users.length, "user");
    return `${share(members)} in ${queue} (${counted(members.length, "application")}, ${who})`;
  });
  if (hidden.length > 0) shares.push(`${share(hidden)} by other tenants`);
  return shares.length > 0 ? `Held: ${listed(shares)}.` : undefined;
}
