import { type InstallationParts, readInstallation } from "../../evidence/kubernetes/installation.ts";
import { present } from "../../model/collections.ts";
import { CONFIGS_MAP, DEFAULTS_MAP, getConfigMapsCommand, USUAL_DEPLOYMENT } from "../../model/installation.ts";
import { shell } from "../../model/shell.ts";
import type { GapList } from "../gap-list.ts";
import type { ApiServer } from "../kubernetes/api-server.ts";
import { CONFIG_MAPS, DEPLOYMENTS } from "../kubernetes/kinds.ts";
import type { SchedulerHome } from "./finder.ts";

export async function fetchInstallation(
  api: ApiServer,
  gaps: GapList,
  home: SchedulerHome,
): Promise<InstallationParts> {
  const { namespace, pod } = home;
  // Both or neither: the defaults alone would pass for the configuration that the other one overrides.
  const both = Promise.all([DEFAULTS_MAP, CONFIGS_MAP].map((name) => api.get(CONFIG_MAPS, namespace, name)));
  const [configMaps = [], deployment] = await Promise.all([
    gaps.attempt("YuniKorn's ConfigMaps", both, getConfigMapsCommand(namespace)),
    gaps.attempt(
      "the scheduler's Deployment",
      api.get(DEPLOYMENTS, namespace, USUAL_DEPLOYMENT),
      shell`kubectl -n ${namespace} get deployment ${USUAL_DEPLOYMENT} -o json`,
    ),
  ]);
  const parts = readInstallation(present(...configMaps), present(deployment), pod);
  return { ...parts, installation: parts.installation ?? { namespace } };
}
