import { isBlank } from "./field-kinds.ts";
import { findFields } from "./fields.ts";
import { spansOf, type TextSpan } from "./span.ts";

// A quotation may have been cut short before it gets here. So wherever a shape needs its end, "…" counts as one.
const SHAPES: readonly RegExp[] = [
  /-----BEGIN [A-Z\d ]{1,40}-----(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z\d ]{1,40}-----|(?:(?:[\s>]|\\n){1,40}(?:[\w+/=\\]{16,}|[\w+/=\\]+(?=…))){0,400})/g,
  /(?<![A-Z\d])(?:AKIA|ASIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA)(?:[A-Z\d]{16}(?![A-Z\d])|[A-Z\d]{1,15}(?=…))/g,
  /(?<![\w-])eyJ(?:[\w-]{8,}\.[\w-]{4,}(?:\.[\w-]*)?|[\w.-]+(?=…))/g,
  /(?<![\w-])(?:AIza|ya29\.|glpat-|hf_|hvs\.|dckr_pat_|[sr]k_live_|gh[pousr]_|github_pat_|shp[a-z]{2}_|npm_|xox[a-z]-|xapp-)(?:[\w-]{10,}|[\w-]+(?=…))/g,
  /\bbearer[ \t]{1,4}(?!(?:tokens?|auth[a-z]*)\b)(?<value>[\w.~+/=-]{6,}|[\w.~+/=-]+(?=…))/dgi,
  /:\/\/(?<value>[^\s/:@"'<>]{0,200}:(?!\d{1,5}\/)[^\s"'<>]{1,300}|[^\s/:@"'<>]{1,300})@(?=[\w[…])/dg,
  /:\/\/(?<value>[^\s/:@"'<>]{0,200}:(?!\d{1,5}\/)[^\s"'<>@]{1,300}|[\w-]{8,300})(?=…)/dg,
  /\bjdbc:oracle:\w{1,10}:(?<value>[^\s/@]{1,100}\/[^\s@]{1,200})[@…]/dg,
  /(?<![\w:/.-])(?<value>[\w.-]{1,100}:[^\s@]{1,200})@(?:tcp|unix)\(/dg,
  /\bvalue\\?["']?: ?\\?["']?(?<value>[^\s"',]{1,300})\\?["']?[\s,]{1,40}\\?["']?name\\?["']?: ?\\?["']?\w{0,60}(?:PASS|SECRET|TOKEN|KEY)/dg,
  /--from-literal(?<=\bsecret generic [^\n]{1,300})[= ]["']?[\w.-]{1,100}=(?<value>[^\s"']{1,300})/dg,
  /\bhooks\.slack\.com\/\w{1,20}\/(?<value>[\w/]{1,200})/dg,
  /(?<=\s)(?:-u|--user)[ =]["']?(?!system:|jdbc:)(?<value>[^\s:"']{1,100}:[^\s"']{1,200})/dg,
  /\b(?:mysql|sshpass|login|beeline|redis-cli)\b[^\n]{0,120}? -[pa] ?["']?(?<value>[^\s"']{1,200})/dg,
];

const SAID_ALOUD =
  /(?<![\w./-])(?:password|passphrase|passwd|secret(?= (?:is|was)\b)|token|identified by|(?:api|access|secret|license)[ _-]?key(?: id)?)(?:(?: (?:for|of|to|on)(?: \S{1,60}){1,3}?)? (?:is|was|are)(?: now| still| set to)?:?| (?:set |changed )?to)?\s{1,4}(?<value>"[^"\n]{1,200}["…]|'[^'\n]{1,200}['…]|`[^`\n]{1,200}[`…]|\S{3,400}?(?=[.,;)"]{0,3}(?:\s|$)))/dgi;
const PLAIN_PASSWORD = /\bpass(?:word|phrase) (?:is|was):? (?<value>\p{L}{4,100})(?=[.,;]?(?:\s|$))/dgiu;
const SAID_OF_A_PASSWORD =
  /^(?:\p{L}+(?:ed|ing|ly)|wrong|right|fine|correct|incorrect|valid|invalid|empty|still|also|there|shown|visible|read|sent|kept|good|never|always|from|same)$/iu;

function isOrdinaryWord(value: string): boolean {
  return /^[("]?\p{L}\p{Ll}*(?:['’/-]\p{Ll}+)*[:?!)"]*$/u.test(value) || /^\p{Lu}{1,8}$/u.test(value);
}

function characterClass(character: string): number {
  if (character >= "a" && character <= "z") return 0;
  return character >= "A" && character <= "Z" ? 1 : 2;
}

/** Random base64 changes between small letters, capitals and digits at six places in ten; camelCase at three. */
function looksRandom(value: string): boolean {
  if (!/[a-z]/.test(value) || (value.match(/[A-Z]/g)?.length ?? 0) < value.length / 6) return false;
  const classes = [...value].map(characterClass);
  return classes.filter((kind, index) => kind !== classes[index - 1]).length > value.length * 0.45;
}

function spokenSecrets(text: string): TextSpan[] {
  const quoted = ({ start }: TextSpan): boolean => /["'`]/.test(text.charAt(start));
  return [
    ...spansOf(
      text,
      SAID_ALOUD,
      "secret",
      (value) => !isBlank(value) && (/^["'`]/.test(value) || !isOrdinaryWord(value)),
    ).map((span) => (quoted(span) ? { ...span, start: span.start + 1, end: span.end - 1 } : span)),
    ...spansOf(text, PLAIN_PASSWORD, "secret", (value) => !SAID_OF_A_PASSWORD.test(value)),
  ];
}

/** Secrets that show by their shape, their key or the words before them. */
export function findSecrets(text: string): TextSpan[] {
  return [
    ...SHAPES.flatMap((shape) => spansOf(text, shape, "secret")),
    ...spansOf(text, /[A-Za-z\d+/_-]{32,}={0,2}|[A-Za-z\d+/_-]{12,}(?=…)/g, "secret", looksRandom),
    ...findFields(text, (kind) => kind === "secret"),
    ...spokenSecrets(text),
  ];
}
