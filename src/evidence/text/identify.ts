/** Text that is nothing that the bot reads, and what it is instead. */
export interface OtherText {
  /** Completes "That is". */
  what: string;
  /** What would help in its place. */
  instead?: string;
  isLog?: true;
}

const A_POD = "Scheduling shows in `kubectl describe pod` of the pod that waits.";
const MANIFEST = "If it submits a manifest, send that.";

/** Spark's own loggers, in either of its layouts. */
export const SPARK_LOG: RegExp =
  /\b(?:INFO|WARN|ERROR)\b[^\n]{0,80}\b(?:SparkContext|TaskSchedulerImpl|DAGScheduler|ExecutorPods\w+|KubernetesClusterSchedulerBackend|LoggingPodStatusWatcherImpl|CoarseGrainedExecutorBackend)\b/;

/** The first that fits. */
const KINDS: ReadonlyArray<readonly [RegExp, OtherText]> = [
  [SPARK_LOG, { what: "a log of Spark's", instead: A_POD, isLog: true }],
  [
    /^\s{0,20}(?:at [\w.$/<>]+\(.*\)|Traceback \(most recent call last\):)\s*$/m,
    { what: "a stack trace", instead: A_POD, isLog: true },
  ],
  [/^FROM \S+[\s\S]*^(?:RUN|COPY|CMD|ENTRYPOINT) /m, { what: "a Dockerfile" }],
  [
    /^#!.*python|^(?:from [\w.]+ )?import [\w.]+(?: as \w+|, \w+)*$|^def \w+\(.*\):/m,
    { what: "Python code", instead: MANIFEST },
  ],
  [/^package [\w.]+;?$/m, { what: "source code" }],
  [/^#!|^set -[euxo]|^(?:export [A-Z_]+=|if \[|for \w+ in .*; do)/m, { what: "a shell script", instead: MANIFEST }],
  [/^(?:resource|module|variable|provider) "[\w-]+"/m, { what: "Terraform code" }],
  [
    /^# (?:HELP|TYPE) \w+|^yunikorn_\w+(?:\{.*\})? [\d.e+]+$/m,
    { what: "a page of Prometheus metrics", instead: "The queues' use is in a state dump." },
  ],
  [/^(?:diff --git |@@ -\d+)/m, { what: "a diff", instead: "I can check the whole file as it would then be." }],
  [
    /^Name: +\S+\s+Roles: /m,
    {
      what: "the description of a node",
      instead: "I read nodes from `kubectl get nodes -o json`, beside the pod's description.",
    },
  ],
  [/^(?:NAMESPACE +)?NAME {2,}[A-Z]{3}/m, { what: "a table that kubectl or Helm printed", instead: A_POD }],
  [
    /^(?:\[?\d{2,4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d.*\n){2}|^\{.*"(?:level|severity)":.*\n\{/m,
    { what: "a log, but not the scheduler's", instead: A_POD, isLog: true },
  ],
  [
    /^\s*\{\s*"allowed"\s*:\s*true/,
    {
      what: "the scheduler's word that a queues.yaml parses",
      instead: "With the file I can also look for settings that do nothing.",
    },
  ],
  [
    /^\s*\{\s*"allowed"\s*:\s*false/,
    { what: "the scheduler's refusal of a queues.yaml", instead: "With the file I can name the line." },
  ],
  [
    /^\s*\[\s*\{\s*"timestamp"[^}]*"total(?:Applications|Containers)"/,
    { what: "the scheduler's count of applications or containers over time, which gives no cause", instead: A_POD },
  ],
  [
    /^\s*\{\s*"type"\s*:\s*\d,\s*"objectID"/,
    { what: "a part of the scheduler's event stream", instead: A_POD, isLog: true },
  ],
  [
    /^\s*(?:\[\s*\]|\{\s*\}|null)\s*$/,
    { what: "an empty reply", instead: "Nothing of the kind that was asked for exists." },
  ],
  [/^\s*(?:\{\s*"|\[\s*[[{"\d])/, { what: "JSON that is neither the scheduler's nor kubectl's" }],
  [/^\s*<[?\w]/, { what: "XML" }],
  [/^#{1,3} \S[\s\S]*(?:```|\]\(http)/m, { what: "a Markdown document" }],
  [
    /^(?:[ \t]*(?:- )?[\w./"-]+:(?: .*)?\n){2}[ \t]*(?:- |[\w./"-]+:)/m,
    { what: "YAML that holds no queue configuration, Helm values or workload that I know" },
  ],
  [/^(?:[\w.-]+ ?=.*\n){2}/m, { what: "a list of settings" }],
  [/^(?:[^,\n]{0,60},){2,}[^,\n]{0,60}\n(?:[^,\n]{0,60},){2,}\S/, { what: "a CSV table" }],
];

const HEAD = 8000;

export function identify(text: string): OtherText | undefined {
  const head = `${text.slice(0, HEAD).replace(/\r\n?/g, "\n")}\n`;
  return KINDS.find(([sign]) => sign.test(head))?.[1];
}
