import type { Evidence } from "../model/evidence.ts";
import type { Node } from "../model/kubernetes.ts";
import type { Pod } from "../model/pod.ts";

/** What the filters read of a cluster. Its lists are indexed on first use, so give new ones in place of changing them. */
export interface Surroundings {
  evidence: Pick<Evidence, "nodes" | "namespaces">;
  lookups: { boundPods(): readonly Pod[] };
  hosts?: ReadonlyArray<{ node?: Node }>;
}
