import { closingQuote, unescaped } from "./fields.ts";
import { goStart, isJsonRecord, recordStart } from "./starts.ts";

interface Enclosed {
  texts: string[];
  /** The line ends inside a string, so the envelope itself was wrapped or cut. */
  isOpen: boolean;
}

/** What a log line shows however many times it has been escaped. */
const ESCAPED_SIGN = /\\(?:t|u0009)(?:DEBUG|INFO|WARN|ERROR|DPANIC|PANIC|FATAL)\\|\\"caller\\+":|\\u001b\[/;
const SHORTEST_RECORD = 12;

function holdsLog(body: string): boolean {
  if (body.length < SHORTEST_RECORD) return false;
  return ESCAPED_SIGN.test(body) || recordStart(body) >= 0 || goStart(body) >= 0 || isJsonRecord(body);
}

export function isInsideString(text: string, position: number): boolean {
  for (let opening = text.indexOf('"'); opening >= 0 && opening < position; ) {
    const closing = closingQuote(text, opening);
    if (closing < 0 || closing >= position) return true;
    opening = text.indexOf('"', closing + 1);
  }
  return false;
}

/**
 * Takes log lines out of quoted strings: JSON on one line or many, and logfmt. No collector's keys are listed. The key
 * is learnt from the first string that holds a record, and then gives the stack frames too, which look like nothing.
 */
export class Envelope {
  private key: string | undefined;
  private lastText = "";

  get isKnown(): boolean {
    return this.key !== undefined;
  }

  forget(): void {
    this.key = undefined;
  }

  open(line: string): Enclosed {
    const known = this.key === undefined ? undefined : this.strings(line, (key) => key === this.key);
    if (known && known.texts.length > 0) return known;
    // The key that first holds a record wins: some collectors keep a second copy under another.
    let learnt: string | undefined;
    return this.strings(line, (key, body) => {
      if (learnt === undefined && holdsLog(body) && unescaped(body) !== this.lastText) this.key = learnt = key;
      return key === learnt;
    });
  }

  private strings(line: string, isWanted: (key: string, body: string) => boolean): Enclosed {
    const texts: string[] = [];
    let key = "";
    for (let opening = line.indexOf('"'); opening >= 0; ) {
      const closing = closingQuote(line, opening);
      const body = line.slice(opening + 1, closing < 0 ? undefined : closing);
      if (closing >= 0 && (line[closing + 1] === ":" || line.startsWith(" :", closing + 1))) key = body;
      else {
        if (line[opening - 1] === "=") key = line.slice(line.lastIndexOf(" ", opening) + 1, opening);
        const before = line.slice(Math.max(0, opening - 2), opening);
        const ownKey = /[:=] ?$/.test(before) ? key : "";
        // Loki's lines have no key, and nor have the times beside them.
        if ((ownKey !== "" || !/^\d+$/.test(body)) && isWanted(ownKey, body)) texts.push(unescaped(body));
      }
      if (closing < 0) return { texts, isOpen: true };
      opening = line.indexOf('"', closing + 1);
    }
    this.lastText = texts.at(-1) ?? this.lastText;
    return { texts, isOpen: false };
  }
}
