import { type Fields, fieldsOf, itemsOf, numberOf } from "../../evidence/fields.ts";
import { toHistory } from "../../evidence/scheduler/events.ts";
import type { History } from "../../model/history.ts";
import { noneOn } from "../transport/read-error.ts";
import { getJson, type RestApi } from "./rest-api.ts";

const ROUTE = "/ws/v1/events/batch";
/** The scheduler's defaults for its buffer, and for one reply. */
const [NEWEST, PAGE] = [100_000, 10_000];

/** What the scheduler's buffer holds. Nothing before 1.4, or with tracking off. */
export async function readHistory(rest: RestApi): Promise<History | undefined> {
  const bounds = await getJson(rest, `${ROUTE}?count=1`).catch(noneOn(404));
  if (bounds === undefined) return undefined;
  const { LowestID, HighestID } = fieldsOf(bounds);
  const highest = numberOf(HighestID) ?? 0;
  let next = Math.max(numberOf(LowestID) ?? 0, highest - NEWEST + 1);
  let records: Fields[] = [];
  for (let overtaken = 0; next <= highest; ) {
    const reply = fieldsOf(await getJson(rest, `${ROUTE}?start=${next}&count=${PAGE}`));
    const [page, lowest] = [itemsOf(reply.EventRecords), numberOf(reply.LowestID) ?? 0];
    if (page.length > 0) [records, next] = [records.concat(page), next + page.length];
    // A full buffer drops its oldest events while it is being read, so the next try starts further in.
    else if (lowest > next && ++overtaken <= 3) [records, next] = [[], lowest + 10 ** overtaken];
    else return toHistory(records);
  }
  const history = toHistory(records);
  return history && { ...history, to: Math.max(history.to, Date.now()) };
}
