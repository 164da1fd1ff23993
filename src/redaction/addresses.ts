import { isIPv4, isIPv6 } from "node:net";
import { spansOf, type TextSpan } from "./span.ts";

/** Domains that say nothing of who asks: projects' sites, and the prefixes of well-known labels and resources. */
const PUBLIC_DOMAIN =
  /(?:^|\.)(?:apache\.org|kubernetes\.io|k8s\.io|x-k8s\.io|nvidia\.com|amd\.com|intel\.com|karpenter\.sh|karpenter\.k8s\.aws|helm\.sh|ray\.io|kubeflow\.org|argoproj\.io|istio\.io|prometheus\.io|cilium\.io|fluentd\.org|golang\.org|uber\.org|github\.com)$|^(?:(?:docker|quay|ghcr|gcr)\.io|(?:eks|vpc)\.amazonaws\.com|ebs\.csi\.aws\.com|aws\.amazon\.com|(?:cloud\.)?google\.com|kubernetes\.azure\.com|apache\.github\.io|localhost|yunikorn-service(?:\.yunikorn(?:\.svc(?:\.cluster\.local)?)?)?)$/i;
const CERTAIN_ENDING =
  /\.(?:com|net|org|edu|gov|mil|biz|internal|intranet|intra|local|localdomain|corp|lan|svc|arpa|example|test|invalid)$/i;
const LIKELY_ENDING =
  /\.(?:io|ai|co|dev|app|cloud|tech|xyz|int|home|private|prod|aws|eu|us|uk|de|fr|nl|be|ch|at|se|no|dk|fi|es|it|pt|pl|cz|ie|ru|ua|tr|il|in|cn|hk|tw|jp|kr|sg|vn|au|nz|ca|br|mx|ar|za)$/i;
const QUEUE_OR_PACKAGE = /^(?:root|java|javax|org|com)\./i;
const SETTING_OR_LOGGER = /^(?:spark|log|core|shim|service|fs|spec|metadata|status|kubernetes)\./;
/** By all of an image's name before its last slash. */
const PUBLIC_IMAGES =
  /^(?:(?:docker\.io\/)?(?:apache|library|rayproject|bitnami|nvidia)|docker\.io|(?:registry\.k8s|k8s\.gcr)\.io(?:\/.*)?|(?:ghcr|quay)\.io\/(?:apache|kubeflow|kuberay|argoproj)(?:\/.*)?)$/;

const DOTTED_NAME = /(?<![\w.-])\.{0,3}(?<value>[a-z\d][\w-]{0,62}(?:\.[a-z\d][\w-]{0,62}){1,12})/dgi;
const URL_HOST =
  /(?<!file|local):\/\/(?:[^\s/"'<>]{1,500}@)?(?<value>[a-z\d](?:[\w.-]{0,251}[a-z\d])?)(?![\w.-]{0,253}(?::[^\s/]{0,300})?@)/dgi;
const MAIL_ADDRESS =
  /(?<![\p{L}\d._+-])[\p{L}\d._+-]{1,64}(?:@|%40)[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){0,8}\.\p{L}{2,24}/gu;
const PROJECT_LIST = /^(?:dev|issues|security|private)(?:-\w+)?@(?:yunikorn\.)?apache\.org$/i;

const IMAGE_PATHS: readonly RegExp[] = [
  /image(?:[ \t]{1,4}|\\{0,3}["']?[ \t]{0,4}[:=][ \t]{0,40})\\{0,3}["'`]?(?<value>[a-z\d][\w.:-]{0,200}(?:\/[\w.-]{1,100}){0,6})\/[\w.-]{1,100}[:@]/dgi,
  /(?:image|repository)\\{0,3}["']?[:=][ \t]{0,40}\\{0,3}["']?(?<value>[a-z\d][\w.:-]{0,200}(?:\/[\w.-]{1,100}){0,6})\/[\w.-]/dgi,
  /(?<![\w./:@-])(?<value>(?:[\w-]{1,63}\.){1,8}[a-z]{2,20}(?::\d{2,5})?(?:\/[\w.-]{1,100}){1,6})\/[\w-]{1,100}(?::\w|@sha256)/dg,
  /(?<![\w./-])(?<value>(?:(?:\w{2,4}\.)?gcr|ghcr|quay|docker)\.io\/[\w.-]{1,100})/dg,
];

const CLOUD_NODES =
  /(?<![a-z\d])(?:(?:ip|ec2)-\d{1,3}(?:-\d{1,3}){3}(?:\.[a-z\d-]{1,63}){0,4}|i-[\da-f]{17}|gke-[a-z\d-]{1,60}-[\da-f]{8}-[a-z\d]{4}|aks-[a-z\d]{1,12}-\d{8}-[a-z\d]{1,12})(?![a-z\d])/g;

// Twelve bare digits are as often an amount of memory, so an account needs its context.
const ACCOUNTS: readonly RegExp[] = [
  /\barn:aws[\w-]{0,10}:[\w-]{1,40}:[\w-]{0,30}:(?<value>\d{12}(?::[\w+=.@/:-]{1,300})?)/dg,
  /(?<!\d)(?<value>\d{12})(?=\.dkr\.ecr|:(?:role|user|root|assumed-role|cluster)\b)/dg,
  /(?:account|\bacct|\baws\b)[^\d\n]{0,24}(?<value>\d{12}|\d{4}-\d{4}-\d{4})(?!\d)/dgi,
  /(?:subscription|tenant)[^\d\n]{0,16}?(?<value>[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/dgi,
  /(?:\bprojects\/|\bgce:\/\/|\b(?:gcp|gke|google cloud) project (?:id )?(?:is )?)(?<value>[a-z\d][a-z\d-]{4,29})/dgi,
];

const SLACK_ID = /(?<![A-Za-z\d])[UWCGDTB](?=[A-Z]{0,9}\d)[A-Z\d]{8,11}(?![A-Za-z\d])/g;

function isPrivateHost(name: string): boolean {
  if (PUBLIC_DOMAIN.test(name) || QUEUE_OR_PACKAGE.test(name)) return false;
  return CERTAIN_ENDING.test(name) || (LIKELY_ENDING.test(name) && !SETTING_OR_LOGGER.test(name));
}

function isOwnAddress(address: string): boolean {
  return /^(?:127\.|0\.0\.0\.0$|::1?$)/.test(address);
}

function findIpAddresses(text: string): TextSpan[] {
  const version4 = /(?<!\d|\d\.)\d{1,3}(?:\.\d{1,3}){3}(?!\d|\.\d)/g;
  const version6 = /(?<![\w.])(?:[\da-f]{1,4}|(?=::))(?::[\da-f]{0,4}){1,6}:[\da-f]{1,4}(?!\w)/gi;
  return [
    ...spansOf(text, version4, "ip", (address) => isIPv4(address) && !isOwnAddress(address)),
    ...spansOf(text, version6, "ip", (address) => isIPv6(address) && /\d/.test(address) && !isOwnAddress(address)),
  ];
}

/** Whatever locates a person, a machine or an account, and shows it by its shape. */
export function findAddresses(text: string): TextSpan[] {
  return [
    ...spansOf(text, MAIL_ADDRESS, "mail", (address) => !PROJECT_LIST.test(address)),
    ...findIpAddresses(text),
    ...spansOf(text, CLOUD_NODES, "node"),
    ...IMAGE_PATHS.flatMap((pattern) => spansOf(text, pattern, "registry", (path) => !PUBLIC_IMAGES.test(path))),
    ...ACCOUNTS.flatMap((pattern) => spansOf(text, pattern, "account")),
    ...spansOf(text, DOTTED_NAME, "host", isPrivateHost),
    ...spansOf(text, URL_HOST, "host", (name) => !PUBLIC_DOMAIN.test(name) && !isOwnAddress(name)),
    ...spansOf(text, /\bgithub\.com[/:](?!apache\b|kubernetes|looplab\b)(?<value>[\w-]{1,39})/dg, "account"),
    ...spansOf(text, SLACK_ID, "slack", (id) => /[A-Z]/.test(id.slice(1)) || id[1] === "0"),
  ];
}
