import { byName, indexBy } from "../../model/collections.ts";
import type { Evidence } from "../../model/evidence.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import type { GapList } from "../gap-list.ts";
import { MOST_NARROW_READS } from "../limits.ts";
import type { ApiServer } from "./api-server.ts";
import { CLAIMS, CSI_NODES, STORAGE_CLASSES, VOLUMES } from "./kinds.ts";

export type Storage = Pick<Evidence, "claims" | "volumes" | "storageClasses" | "attachLimits">;

/** The pods' claims, and what stands behind them. Nothing is read unless a waiting pod mounts one. */
export async function readStorage(api: ApiServer, gaps: GapList, pods: readonly Pod[]): Promise<Storage> {
  const mounting = pods.filter((pod) => pod.claims);
  if (!mounting.some(({ phase }) => phase === "Pending")) return {};
  const namespaces = new Set(mounting.map((pod) => pod.namespace));
  const places = namespaces.size > MOST_NARROW_READS ? [undefined] : [...namespaces];
  const [claims, volumes, classes, limits] = await Promise.all([
    gaps.attempt("volume claims", Promise.all(places.map((namespace) => api.list(CLAIMS, { namespace })))),
    gaps.attempt("volumes", api.list(VOLUMES), "kubectl get pv -o json"),
    gaps.attempt("storage classes", api.list(STORAGE_CLASSES), "kubectl get storageclasses -o json"),
    gaps.attempt("the nodes' limits on volumes", api.list(CSI_NODES), "kubectl get csinodes -o json"),
  ]);
  return {
    claims: claims && indexBy(claims.flat(), podKey),
    volumes: volumes && byName(volumes),
    storageClasses: classes && byName(classes),
    attachLimits: limits && new Map(limits),
  };
}
