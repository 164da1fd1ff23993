const STOP_WORDS = new Set(
  `a about actually again also am an and any anybody anyone anything are as at basically be because been being bit but by
  can could d did do does doing e else etc even folks for from g get gets getting got guys had has have having he hello
  here hey hi i idea ideas if im in into is it its ive just kind know let like ll lol m may me might my of ok on or our
  ours please pls pretty quick re really s she should so some somebody someone something such t than thank thanks that
  thats the their them then there these they thing things this those though thx to us ve very want wanted was way we well
  were what whats which will with would x yes you your cheers afaik btw fyi appreciate appreciated wondering
  question anyway currently seem seems trying tried try looks morning afternoon sorry dumb proper exactly
  altogether anywhere whatever apparently obviously honestly simply literally ages week yesterday today colleague
  saw mentions tips advice suggestions noticed happening weird strange eli5`.split(/\s+/),
);

const NOISE: ReadonlyArray<[RegExp, string]> = [
  [/&lt;/g, "<"],
  [/&gt;/g, ">"],
  [/<[@#!][^<>\s]{1,100}>/g, " "],
  [/<(?:https?|mailto):[^<>|\s]{1,2000}\|([^<>]{1,500})>/g, "$1"],
  [/<(https?:[^<>|\s]{1,2000})>/g, "$1"],
  [/(?<!\S):[a-z][a-z_+-]{1,40}:(?!\S)/g, " "],
  [/&amp;/g, "&"],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, " "],
  [/\b\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-][\d:]{4,5})?/g, " "],
];

const NEGATIONS = /\b(?:can'?t|cannot|won'?t|(?:do|does|did|is|are|was|were|has|have|would|could|should)n'?t)\b/gi;
/** The name that someone gave a queue would match entries by accident. Those that YuniKorn gives are kept. */
const OWN_QUEUE = /\broot(?:\.(?!default\b|sandbox\b|[\w-]{0,64}_dot_)[\w-]{1,64}){1,12}/g;
const COMPOUND = /[\p{L}\d]+(?:[._/-][\p{L}\d]+)*/gu;
const LONGEST_WORD = 40;
const LETTER_GROUP = 4;
/** Counts, sizes and generated names say nothing of the subject. Ports and HTTP statuses do. */
const MEANINGLESS = /^(?!(?:[345]0\d|429|137|443|9\d{3})$)\d+$|^(?=.*\d)[\da-f]{5,}$/;

const ENDINGS: ReadonlyArray<[RegExp, string]> = [
  [/ie[sd]$/, "y"],
  [/(?<![su])s$/, ""],
  [/(?<=.{3})(?:ing|(?<!e)ed)$/, ""],
  [/(?<=.{4})(?:ly|ment)$/, ""],
  [/(?<=.{3}[ts])ion$/, ""],
  [/is(?=e?$|at$)/, "iz"],
  [/(?<=.{3})e$/, ""],
  [/(?<=.{5})at$/, ""],
  [/(?<=.{2})([^s])\1$/, "$1"],
];

const MOST_REMEMBERED_STEMS = 50_000;
const stems = new Map<string, string>();

export function stem(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  const stemmed = ENDINGS.reduce((rest, [ending, replacement]) => rest.replace(ending, replacement), word);
  if (stems.size < MOST_REMEMBERED_STEMS) stems.set(word, stemmed);
  return stemmed;
}

export function letterGroups(word: string): string[] {
  const marked = `<${word}>`;
  return Array.from({ length: marked.length - LETTER_GROUP + 1 }, (_, at) => marked.slice(at, at + LETTER_GROUP));
}

/** Without Slack's markup, UIDs and timestamps. */
export function withoutNoise(text: string): string {
  return NOISE.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
}

/** Letters and digits only, so that a quoted message is found however it was wrapped, escaped or quoted. */
export function flatten(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/\\[nt]/g, " ")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()} `;
}

export interface Words {
  /** In lower case and in order, without stop words. */
  sequence: string[];
  /** Identifiers that were split for `sequence`, whole: `maxApplications` also finds `maxapplications`. */
  compounds: string[];
}

export function wordsOf(text: string): Words {
  const words: Words = { sequence: [], compounds: [] };
  const plain = text.replace(NEGATIONS, "not").replace(OWN_QUEUE, "queue");
  for (const compound of plain.match(COMPOUND) ?? []) {
    const pieces = compound.split(/[._/-]/).filter((piece) => piece.length <= LONGEST_WORD);
    if (pieces.length === 2 && !/\d/.test(compound)) words.compounds.push(pieces.join("").toLowerCase());
    for (const piece of pieces) {
      const whole = piece.toLowerCase();
      if (MEANINGLESS.test(whole)) continue;
      const parts = whole === piece || whole === "yunikorn" ? [whole] : piece.split(/(?<=[a-z]{2})(?=[A-Z])/);
      if (parts.length > 1) words.compounds.push(whole);
      for (const part of parts.map((one) => one.toLowerCase())) {
        if (!STOP_WORDS.has(part)) words.sequence.push(part);
      }
    }
  }
  return words;
}
