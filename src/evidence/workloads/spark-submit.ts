import { present } from "../../model/collections.ts";
import type { Labels } from "../../model/pod.ts";
import { type Fields, fieldsAt, itemsOf, labelsOf } from "../fields.ts";
import { type SparkRole, sparkPods } from "./spark.ts";
import type { WorkloadPods } from "./template.ts";

export const SPARK_SUBMIT = "spark-submit";

const SETTING_OF_FLAG: Labels = {
  "--deploy-mode": "spark.submit.deployMode",
  "--driver-cores": "spark.driver.cores",
  "--driver-memory": "spark.driver.memory",
  "--executor-cores": "spark.executor.cores",
  "--executor-memory": "spark.executor.memory",
  "--num-executors": "spark.executor.instances",
  "--name": "spark.app.name",
  "--class": "class",
};
const COMMAND = /(?:^|[\s/])spark-(?:submit|shell|sql)\s+(?=[\\-])|^[ \t]*(?=--conf\s)/m;
const WORD = /(?:[^\s'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+|\n/gs;
const QUOTED = /\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*)"/gs;
const PROPERTY = /^[ \t]*["']?(spark\.[\w./-]+)["']?(?:[ \t]*[=:][ \t]*|[ \t]+)(\S.*)$/gm;

/** The words that a shell would pass on. A line that starts with a flag goes on the command, even without its `\`. */
function wordsOf(command: string): string[] {
  const joined = command.replace(/\\[ \t]*\n/g, " ").replace(/\n(?=[ \t]*(?:--|#))/g, " ");
  const words: string[] = [...(joined.match(WORD) ?? []), "\n"];
  return words
    .slice(0, words.indexOf("\n"))
    .map((word) =>
      word.replace(QUOTED, (_, escaped, single, double) => escaped ?? single ?? double.replace(/\\(["\\$])/g, "$1")),
    );
}

function readCommand(command: string): Labels {
  const words = wordsOf(command).flatMap((word) => /^(--[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
  const settings = new Map<string, string>();
  const flags = new Map<string, string>();
  for (const [at, word] of words.entries()) {
    const before = words[at - 1] ?? "";
    const [, key, value = ""] = /^(spark\.[^=]+)=(.*)$/s.exec(word) ?? [];
    if (key && ["--conf", "-c"].includes(before)) settings.set(key, value);
    else if (Object.hasOwn(SETTING_OF_FLAG, before)) flags.set(SETTING_OF_FLAG[before] ?? "", word);
    else if (!before.startsWith("-") && !flags.has("file") && /\.(?:py|R|jar)$/.test(word)) flags.set("file", word);
  }
  return Object.fromEntries([...settings, ...flags]);
}

/** The settings of a spark-submit command, or of a spark-defaults.conf, as an object like any other manifest. */
export function readSparkSettings(pasted: string): Fields | undefined {
  if (!pasted.includes("spark.")) return undefined;
  const text = pasted
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\u00a0/g, " ");
  const start = COMMAND.exec(text);
  const properties = [...text.replace(/\\\n[ \t]*/g, "").matchAll(PROPERTY)].map(([, key, value = ""]) => [
    key,
    value.trim().replace(/^(["'])(.*)\1,?$/, "$2"),
  ]);
  const conf: Labels = {
    ...Object.fromEntries(properties),
    ...(start && readCommand(text.slice(start.index + start[0].length))),
  };
  const bearsOnPods = Object.keys(conf).some((key) => /^spark\.(?:kubernetes|executor|driver)\./.test(key));
  const metadata = { name: conf["spark.app.name"], namespace: conf["spark.kubernetes.namespace"] };
  return bearsOnPods ? { kind: SPARK_SUBMIT, metadata, spec: conf } : undefined;
}

/** A Pod that only Spark can complete, since a real one has an image for each container. */
export function isSparkTemplate(object: Fields): boolean {
  const containers = itemsOf(fieldsAt(object, "spec").containers);
  const isSparks = containers.some(({ name, resources }) => !resources && /^spark-kubernetes-/.test(String(name)));
  return object.kind === "Pod" && (isSparks || containers.every(({ image }) => image === undefined));
}

export function sparkSubmit(object: Fields, templates: Partial<Record<SparkRole, Fields>>): WorkloadPods {
  const conf = labelsOf(object.spec);
  const language = conf.file?.endsWith(".py") ? "python" : conf.file?.endsWith(".R") ? "r" : "jvm";
  const pods = sparkPods({ conf, language, templates });
  const isJvmAssumed = conf.file === undefined && conf.class === undefined;
  const assumed = present(
    ...(pods.assumed ?? []),
    isJvmAssumed && "It is taken for a JVM job: for Python or R, Spark's overhead is 40% and not 10%.",
    "Spark settings that were not sent, as in a spark-defaults.conf, can change this.",
  );
  return { ...pods, assumed };
}
