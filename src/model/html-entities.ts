const NAMED = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }));

/** Those by number, and the commonest by name. A space that does not break becomes a plain one. */
export function decodeEntities(html: string): string {
  const decoded = html.replace(/&(#?\w+);/g, (entity, name: string) => {
    const point = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
    return point <= 0x10ffff ? String.fromCodePoint(point) : (NAMED.get(name) ?? entity);
  });
  return decoded.replaceAll("\u00A0", " ");
}
