import { type Part, plainAnswer } from "./answer.ts";
import type { Chart } from "./chart.ts";

/** Where a conversation takes place. The terminal is a direct conversation. */
export interface Place {
  channel: string;
  kind: "direct" | "channel";
  /** Shared with another organisation. Absent where it could not be found out. */
  externallyShared?: boolean;
  /** The id of the thread's root. A slash command has none until its answer is posted. */
  thread?: string;
}

/** Who may see a reply: all who are in its place, or only the person who asked. */
export type Audience = "everyone" | "asker";

/** A file by reference: a Slack file id, or a path in the terminal. */
export interface FileRef {
  id: string;
  name: string;
}

/** `key` names something in the store and carries nothing else. */
export interface Button {
  action: string;
  key: string;
  label: string;
  style?: "primary" | "danger";
  /** The heading of a row apart from the other buttons. */
  under?: string;
}

export interface Menu {
  action: string;
  label: string;
  options: Array<{ key: string; label: string }>;
}

export interface Form {
  action: string;
  key: string;
  title: string;
  submit: string;
  fields: Array<
    | { kind: "line" | "text"; name: string; label: string; value: string }
    | {
        kind: "checkboxes";
        name: string;
        label: string;
        options: Array<{ key: string; label: string; checked: boolean }>;
      }
  >;
}

export interface Reply {
  parts: Part[];
  buttons?: Button[];
  menu?: Menu;
  /** Shown as a picture in Slack and as bars in a terminal. If that fails, the text stands. */
  chart?: Chart;
}

/** A string is a paragraph. */
export function saying(content: string | Array<Part | string>, buttons?: Button[]): Reply {
  return { parts: plainAnswer("answered", ...[content].flat()).body, buttons };
}

export interface OutgoingFile {
  name: string;
  /** What it is, where the name does not tell. */
  title?: string;
  content: string;
}

export interface EarlierMessage {
  id: string;
  /** Empty for another app's message, all of which is `quoted`. */
  user: string;
  text: string;
  /** What it forwards. That is context, and never a request. */
  quoted?: string;
  files: FileRef[];
}

/** A file on disk for one job. */
export interface FetchedFile {
  name: string;
  path: string;
  release(): Promise<void>;
}

/** Remembers, across crashes, which calls a post has made. */
export interface Delivery {
  /**
   * Makes a call once, and gives its id ever after. If it is not known how an earlier try ended, `find` looks for what
   * that try marked. Where it cannot, the call is repeated rather than lost.
   */
  once(
    step: string,
    send: (mark: string) => Promise<string | undefined>,
    find?: (mark: string, triedAt: number) => Promise<string | undefined>,
  ): Promise<string | undefined>;
}

/** What Slack gave with a request, and needs back to answer it. A late message has none. */
export interface Occasion {
  /** It happened in the channel itself. Slack would not show a private reply in a thread that nobody has open. */
  atTopLevel: boolean;
  command?: string;
  responseUrl?: string;
  triggerId?: string;
}

/** How the assistant speaks in one place, to one person. Slack and the terminal each supply one. Sending may throw TryLater. */
export interface Replier {
  /**
   * Posts for all to see, in the place's thread. With no thread yet, the first post roots one and later posts join it.
   * A reply too long for one message is continued in more. Gives the message's id, or nothing where the bot may not
   * post and had to answer privately.
   */
  post(reply: Reply, delivery: Delivery): Promise<string | undefined>;
  /** Gives the message's id, which is another if that one has gone. */
  update(messageId: string, reply: Reply, delivery: Delivery): Promise<string | undefined>;
  /** Gives false if the file could not be delivered. */
  file(file: OutgoingFile, delivery: Delivery): Promise<boolean>;
  picture(chart: Chart, delivery: Delivery): Promise<void>;
  /** Says under the thread what the bot is doing, or with no text clears that. Gives false if it does not show. */
  showStatus?(text: string): Promise<boolean>;
  /** Seen only by the person, in the same place. */
  private(reply: Reply, delivery: Delivery): Promise<void>;
  /** The direct conversation with the person. */
  direct(): Promise<Replier>;
  /** Gives false if it came too late to open. */
  openForm(form: Form): Promise<boolean>;
  /** As lately known, and without a long wait. */
  isShared(): Promise<boolean | undefined>;
  /** How the place stands at this moment. */
  lookUp(): Promise<{ externallyShared?: boolean; mayPost: boolean }>;
  /** Throws an InputError that says why if the file is gone, too large or not readable. */
  fetchFile(file: FileRef): Promise<FetchedFile>;
  /** Others' messages in the thread, oldest first. Absent if the bot may not read them. */
  earlierMessages(): Promise<EarlierMessage[] | undefined>;
}

export type ReplierFor = (place: Place, user: string, occasion?: Occasion) => Replier;

/** Everything that reaches the bot. Plain JSON, since it is written down before the work starts. */
export type Request = {
  user: string;
  /** Of the team or enterprise that installed the bot, and so no Slack Connect guest. */
  isMember?: boolean;
  place: Place;
  occasion?: Occasion;
} & (
  | { kind: "command"; id: string; text: string }
  /** `id` is the message's own. `addressed` is a mention or a direct message. The text is free of Slack's markup. */
  | { kind: "message"; id: string; text: string; quoted?: string; files: FileRef[]; addressed: boolean }
  /** A button, a menu or a submitted form. `id` is unique to the click. */
  | { kind: "action"; id: string; action: string; key: string; values?: Record<string, string | string[]> }
);
