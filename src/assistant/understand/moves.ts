import type { Move } from "./intent.ts";

const LONGEST_MOVE = 120;
const IT = "(?:it|this|that|them|the pod|this pod|my pod|this one|these)";
const THREAD = "(?:it|this|that|(?:this|that|the|the last|our last) (?:thread|case|question))";
const CONVERSATION =
  "(?:all(?: (?:of )?(?:this|that))?|it all|everything(?: here| (?:that )?(?:i|we) (?:said|wrote|sent|told you))?|(?:this|the|our)(?: whole| entire)? (?:conversation|chat|history|dm))";
const RELEASE = String.raw`(?:yunikorn |yk )?(?:version |release )?v?(?:0\.\d+|1\.(?:1[01]|\d))(?:\.(?:\d+|x))?`;
const THANKS = "(?:thanks?(?: you)?(?: a lot| so much| very much)?|many thanks|thx|ty|cheers)";

/** Said around a request without changing it. */
const COURTESY = new RegExp(
  `^(?:(?:hi|hey|hello|ok|okay|so|hm+|well|and|but|great|cool|perfect|nice|yes|yep|no|nope|sorry|please|pls|just|actually|oh|bot|${THANKS}|(?:can|could|would|will) (?:you|u|someone|anyone)|i (?:want|would like|'d like) (?:you )?to|let's)(?: |$))*|(?: (?:please|pls|now|then|for me|btw|here|${THANKS}))*$`,
  "g",
);

const PHRASES: ReadonlyArray<[Exclude<Move["kind"], "reply" | "forget">, string]> = [
  ["escalations", "(?:(?:list|show)(?: my| the| open)* )?escalations"],
  [
    "escalate",
    `escalate(?: ${THREAD}| ${CONVERSATION})?(?: to .{1,40})?|(?:send|take) ${IT} to (?:dev@?|the (?:dev |mailing )*list)|ask the (?:mailing list|committers|developers)`,
  ],
  ["clusters", "(?:list |show )?clusters|(?:which|what) clusters? (?:can|do) (?:you|i) (?:see|read|use)|access"],
  ["unwatch", `unwatch(?: ${IT})?|stop watching(?: ${IT})?|(?:cancel|stop) (?:the )?watch`],
  [
    "watch",
    `(?:watch|keep an eye on)(?: ${IT})?|(?:(?:tell|notify|ping|alert) me|let me know) (?:when|once|if) ${IT}(?: is|'s| gets| has)? (?:start|run|schedul|chang|placed)\\w*(?: running)?`,
  ],
  ["not-helpful", "not helpful"],
  ["solved", "(?:mark (?:as )?)?solved"],
  ["details", "(?:show )?(?:me )?(?:the |more )?details?"],
  [
    "again",
    `(?:(?:done|fixed|applied|changed)(?: ${IT})? (?:(?:can|could) you |please )*)?(?:(?:check|try|look|run)(?: ${IT})? again|re-?check|refresh|retry|again)|now|(?:what|how) about|how(?:'s| is) it|any (?:change|update|news|better)s?|is ${IT} (?:running|fixed|scheduled|still (?:pending|stuck|waiting))(?: yet)?|did ${IT} (?:start|work)`,
  ],
  [
    "other-pod",
    "(?:(?:what|how) about |check |show )?(?:the|my) (?:other|next|second)(?: (?:pending|waiting))?(?: (?:pod|one|job|app))?s?|(?:what about )?the (?:others|rest)|next(?: pod)?",
  ],
  [
    "look",
    `(?:any )?(?:ideas?|thoughts|clues?)(?: (?:on|about) ${IT})?|(?:(?:take|have) a look|look)(?: (?:at|into) (?:${IT}|the above))?|see (?:above|attached)|help (?:us|me|them|him|her|out)|help with ${IT}|(?:check|analy[sz]e|read) (?:${IT}|the above)|what(?:'s| is|s)? (?:wrong|going on|happening|this|the problem)(?: with ${IT})?|what do you (?:think|see|make of ${IT})|here(?:'s| is| it is| you go)?|attached|\\^+|cc|fyi`,
  ],
  [
    "release",
    `(?:(?:we|i|it|this|that|ours|(?:the|our|my) (?:version|release|cluster)|version)(?:'re|'m|'s|re|m|s| are| am| is)? )?(?:still )?(?:(?:on|at|run|running|use|using|have|upgraded to) )?${RELEASE}`,
  ],
];
const ERASE = "(?:forget(?: about)?|delete|erase|wipe)";
const FORGETTING = [
  [
    "person",
    `forget(?: about)? me|${ERASE} (?:(?:all )?(?:of )?my (?:data|threads|conversations|history)|(?:all|everything) (?:(?:that )?you (?:know|have|keep|stored) )?(?:about|of|on) me)`,
  ],
  ["conversation", `${ERASE} ${CONVERSATION}`],
  ["thread", `forget(?: about)?(?: ${THREAD})?|${ERASE} (?:this|the) (?:thread|case)`],
] as const;

const MOVES = PHRASES.map(([kind, phrase]) => [kind, new RegExp(`^(?:${phrase})$`)] as const);

function normalised(words: string): string {
  return words
    .toLowerCase()
    .replace(/:[\w+-]+:|[,;:!?"`*_]|\.(?!\w)|\p{Extended_Pictographic}/gu, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** A short message that steers the conversation. It must be the whole message, so "why is X pending" is none. */
export function readMove(words: string): Move | "help" | undefined {
  if (words.length > LONGEST_MOVE) return undefined;
  const said = normalised(words);
  const core = said.replace(COURTESY, "");
  if (/^(?:-{0,2}help|-h|commands|what can you do|who are you|how do(?:es this| you) work)$/.test(core)) {
    return /\b(?:can|could)\b.* help\b/.test(said) ? { kind: "look" } : "help";
  }
  if (core === "") {
    if (/^(?:no|nope)$/.test(said)) return undefined;
    if (/\bnow$/.test(said)) return { kind: "again" };
    return { kind: new RegExp(`\\b(?:${THANKS}|ok|okay|great|cool|perfect|nice)\\b`).test(said) ? "thanks" : "look" };
  }
  const extent = FORGETTING.find(([, phrase]) => new RegExp(`^(?:${phrase})$`).test(core))?.[0];
  if (extent) return { kind: "forget", extent };
  const kind = MOVES.find(([, phrase]) => phrase.test(core))?.[0];
  return kind && { kind };
}
