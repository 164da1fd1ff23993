/** A line of `kubectl describe` with the lines indented beneath it. */
export interface Outline {
  text: string;
  children: Outline[];
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

export function toOutline(lines: readonly string[]): Outline {
  const root: Outline = { text: "", children: [] };
  const open: Array<{ entry: Outline; indent: number }> = [];
  for (const line of lines) {
    const entry: Outline = { text: line.trim(), children: [] };
    if (entry.text === "") continue;
    const indent = indentOf(line);
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    (open.at(-1)?.entry ?? root).children.push(entry);
    open.push({ entry, indent });
  }
  return root;
}

export function keyOf(entry: Outline): string {
  return entry.text.split(":", 1)[0] ?? "";
}

export function restOf(entry: Outline): string {
  return entry.text.slice(keyOf(entry).length + 1).trim();
}

export function childOf(entry: Outline | undefined, key: string): Outline | undefined {
  return entry?.children.find((child) => keyOf(child) === key);
}

export function valueAt(entry: Outline | undefined, key: string): string | undefined {
  const child = childOf(entry, key);
  const value = child && restOf(child);
  return value === "" || value === "<none>" ? undefined : value;
}

/** A list that starts beside its key and goes on beneath it. */
export function listAt(entry: Outline, key: string): string[] {
  const first = valueAt(entry, key);
  return [...(first === undefined ? [] : [first]), ...(childOf(entry, key)?.children ?? []).map(({ text }) => text)];
}

/** How kubectl marks a value that it cut short, and so how any other cut is marked. */
export const CUT = "...";

export function wholeValueAt(entry: Outline | undefined, key: string): string | undefined {
  const value = valueAt(entry, key);
  return value?.endsWith(CUT) ? undefined : value;
}
