import { type Answer, plainAnswer } from "../../model/answer.ts";
import { indexBy } from "../../model/collections.ts";
import { LONGEST_REPLY, paragraph } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import type { Release } from "../../model/release.ts";
import { codePart, passageFinding, proseParts } from "../passage.ts";
import { tellPassage } from "../tell.ts";
import { existsIn, type Item, reference } from "./items.ts";
import { kubernetesVersionsIn, tellSupport } from "./kubernetes.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { releasesOf, topicOf } from "./tell.ts";

/** Past this a message is a story or a paste, and the names in it are incidental. */
const LONGEST_LOOK_UP = 500;
const MOST_LISTED = 20;

/** What is asked of a name: its meaning, default, values, place, releases, or whether it needs a restart. */
const ASPECT =
  /\b(what('?s| is| are| does| do| exactly| happens)|mean\w*|explain|purpose|defaults?|(which|what|allowed|valid|possible) (values?|options|units?|versions?|releases?)|where (do|does|to|is|should)|since|(need|require)s? a restart|(hot.?)?reload\w*|exists?|is there|available|deprecated|returns?|difference)\b/i;
/** Words that add no second subject to a question about a name. */
const FILLER = new Set(
  `a about accept actually added after again all allowed already an and annotation any anyone anything api apply are at
  available back be between by call called can change changed changing chart come config configmap configuration contain
  control could count counted default define definition deprecated did difference do doc documentation does doing
  dropped effect endpoint env environment exactly example exist explain field flag for format from get give go good
  group has have hello helm here hey hi hold hot how i if in info introduced is it its just key kind know label legal
  line list live log logger look mean meaning me measure metric my name need of off ok on one option or out our
  parameter please pls pod possible property purpose put queue queues.yaml quick question real release reload
  reloadable remind removed require rest restart return right route run s say scheduler set setting should show since so
  someone still support supported syntax take task tell thank that the there thing this to type u unit up us use used v
  valid value values.yaml variable version vs want was we what whats when where which will with without work would you
  yk yunikorn`.split(/\s+/),
);
const SUPPORT_FILLER = new Set(
  "aks cluster compatible compatibility eks fine gke k8s kube kubernete latest newest oldest running".split(" "),
);

/** The words of a question that are about something else than the names in it. */
function otherWords(question: string, mentions: Mention[]): string[] {
  const rest = mentions.reduceRight((text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`, question);
  const words = rest.toLowerCase().match(/\p{L}[\p{L}\d]+(\.yaml)?/gu) ?? [];
  return words.filter((word) => !FILLER.has(word) && !FILLER.has(word.replace(/s$/, "")));
}

function isAskedAbout(question: string, { start, end }: Mention): boolean {
  const clauseEnd = /[.?!,;]\s|\n/;
  const [before, after] = [question.slice(0, start).split(clauseEnd).at(-1), question.slice(end).split(clauseEnd)[0]];
  return ASPECT.test(`${before} ${after}`);
}

function absence(mention: Mention): string | undefined {
  const none = `YuniKorn has no \`${mention.written}\``;
  if (mention.is === "slip") return `${none}: the name is \`${mention.item.name}\`.`;
  if (mention.is !== "unknown") return undefined;
  const { nearest } = mention;
  const meaning = nearest?.meaning.split(/(?<=\.) /)[0];
  return `${none}: there is no such name in any release from 1.0.${nearest ? ` The nearest is the ${nearest.what} \`${nearest.name}\`, which ${meaning}` : ""}`;
}

function namesake(item: Item, release: Release | undefined): string {
  return `the ${item.what} \`${item.name}\`${existsIn(item, release) ? "" : `, which ${releasesOf(item)}`}`;
}

function tellMention(mention: Mention, release: Release | undefined, isFirst: boolean): Answer {
  const tell = (text: string): Answer => plainAnswer("answered", ...(isFirst ? proseParts(text) : paragraph(text)));
  if (mention.is === "unknown") return tell(absence(mention) ?? "");
  if (mention.is === "prefix") {
    const having = mention.items.filter((item) => existsIn(item, release));
    const names = (having.length > 0 ? having : mention.items).map(({ name }) =>
      name.slice(mention.written.length + 1),
    );
    return tell(`\`${mention.written}\` is the start of several names. They go on with ${listed(names, MOST_LISTED)}.`);
  }
  const { id, kind, title, answer, snippet, link } = topicOf(mention.item, release);
  const told = tell([absence(mention), answer].join(" ").trim());
  if (snippet) told.body.push(codePart(snippet, mention.item.revealsAllTenants));
  const others = mention.namesakes.map((item) => namesake(item, release));
  if (others.length > 0) told.body.push({ kind: "note", text: `There is also ${listed(others, 2)}.` });
  if (link && isFirst) told.body.push({ kind: "link", label: "Source", url: link });
  return { ...told, findings: [passageFinding({ id, kind, title, text: answer, snippet, link })] };
}

function tellMentions(mentions: Mention[], release: Release | undefined, searched: Answer): Answer {
  const idOf = (mention: Mention): string => ("item" in mention ? mention.item.id : mention.written);
  const distinct = [...indexBy(mentions, idOf).values()];
  const all = distinct.map((mention, index) => tellMention(mention, release, index === 0));
  const lengthUpTo = (last: number): number => JSON.stringify(all.slice(0, last + 1).map(({ body }) => body)).length;
  const told = all.filter((_, index) => index === 0 || lengthUpTo(index) <= LONGEST_REPLY);
  const parts = told.flatMap(({ body }) => body).filter(({ kind }) => told.length === 1 || kind !== "link");
  const left = distinct.slice(told.length).map(({ written }) => `\`${written}\``);
  if (left.length > 0) parts.push({ kind: "note", text: `Ask again for ${listed(left)}.` });
  const findings = told.flatMap((one) => one.findings);
  const related = searched.findings
    .slice(0, 1)
    .filter(({ rule }) => !reference().items.has(rule))
    .map(({ rule, summary }) => ({ id: rule, title: summary }));
  return { ...plainAnswer("answered", ...parts), findings, ...(related.length > 0 && { related }) };
}

function kubernetesAnswer(question: string, release: Release | undefined, searched: Answer): Answer | undefined {
  const { kubernetes } = reference();
  if (!kubernetes) return undefined;
  const versions = kubernetesVersionsIn(question).slice(-3);
  const isBare = otherWords(question, []).every((word) => SUPPORT_FILLER.has(word.replace(/(?<!k8|k)s$/, "")));
  if (searched.findings[0]?.rule !== kubernetes.topic && !(isBare && versions.length > 0)) return undefined;
  const text = tellSupport(kubernetes, versions, release)?.join(" ");
  if (!text) return undefined;
  const { topic: id, link } = kubernetes;
  return tellPassage({ id, kind: "topic", title: "Supported Kubernetes versions", text, link });
}

function speaksOf(answer: Answer, mention: Mention): boolean {
  const name = ("item" in mention && mention.item.name.split(/[./]/).at(-1)) || mention.written;
  return answer.status === "answered" && JSON.stringify(answer.body).toLowerCase().includes(name.toLowerCase());
}

/**
 * The reference's answer where a question is about a name, and otherwise the one that the search found. A name is the
 * subject when the question has no other, or when it asks for a fact of the name that the search's answer passes over.
 */
export function lookUp(question: string, release: Release | undefined, searched: Answer): Answer {
  const mentions = question.length <= LONGEST_LOOK_UP ? mentionsIn(question, release) : [];
  // An everyday word is a name only where nothing else is, as in "what does the create key do".
  const isCoined = ({ written }: Mention): boolean => !FILLER.has(written.toLowerCase()) && /[^a-z]|.{9}/.test(written);
  const coined = mentions.filter(isCoined);
  const plain = mentions.filter((one) => isAskedAbout(question, one) && "item" in one && one.namesakes.length < 3);
  const rarest = plain.find(({ written }) => !FILLER.has(written.toLowerCase())) ?? plain[0];
  const named = coined.length > 0 || !rarest ? coined : [rarest];
  if (named.length === 0) return kubernetesAnswer(question, release, searched) ?? searched;

  const others = otherWords(question, named).length;
  const isMadeUp = ({ is }: Mention): boolean => is === "unknown";
  if (others === 0 && !named.every((one) => isMadeUp(one) && speaksOf(searched, one))) {
    return tellMentions(named, release, searched);
  }
  if (searched.status === "declined" && named.every(isMadeUp) && !/yunikorn|ws\/v1/i.test(question)) return searched;

  const asked = coined.filter((mention) => isAskedAbout(question, mention) || (others === 1 && !("item" in mention)));
  const passedOver = asked.filter((mention) => !speaksOf(searched, mention));
  if (passedOver.length > 0) return tellMentions(asked, release, searched);
  const unmistakable = coined.filter(({ written }) => /\w[./_]\w.*[A-Z./_]|^yunikorn/.test(written));
  if (searched.status === "declined" && unmistakable.length > 0) return tellMentions(unmistakable, release, searched);

  const [madeUp] = coined.flatMap((mention) => absence(mention) ?? []);
  if (!madeUp || searched.status === "declined") return searched;
  return { ...searched, body: [{ kind: "paragraph", text: madeUp }, ...searched.body] };
}
