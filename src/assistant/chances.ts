// The scale on which a probability is judged: of an entry, of a route, or of a kind of follow-up.

export const FAINT = 0.1;
export const UNLIKELY = 0.15;
export const POSSIBLE = 0.25;
export const FAIR = 0.35;
export const LIKELY = 0.5;
export const STRONG = 0.7;
export const PLAIN = 0.8;
export const CERTAIN = 0.9;
