import { type Fields, fieldsAt, fieldsOf } from "../fields.ts";
import { countOf, metadataOf, templateOf, type WorkloadPods } from "./template.ts";

/** Kubeflow's jobs all keep their roles in one map, such as `pytorchReplicaSpecs`. */
export function replicaSpecsOf(object: Fields): Fields | undefined {
  const spec = fieldsOf(object.spec);
  const key = Object.keys(spec).find((name) => name.endsWith("ReplicaSpecs"));
  return key === undefined ? undefined : fieldsOf(spec[key]);
}

/** The training operator makes its roles' pods in no fixed order, and MPI's makes the launcher after the workers. */
export function training(object: Fields): WorkloadPods {
  const isMpi = object.kind === "MPIJob";
  const templates = Object.entries(replicaSpecsOf(object) ?? {}).map(([role, own]) => {
    const { replicas, template } = fieldsOf(own);
    const count = countOf(replicas, isMpi && role === "Worker" ? 0 : 1);
    const name = role === "PS" ? "parameter server" : role.toLowerCase();
    return templateOf(`the ${name}`, template, { roleKey: role, count, comesLater: isMpi && role === "Launcher" });
  });
  return {
    templates: templates.toSorted((left, right) => Number(left.comesLater) - Number(right.comesLater)),
    stranded: metadataOf(object),
    isSuspended: fieldsAt(object, "spec", "runPolicy").suspend === true,
  };
}
