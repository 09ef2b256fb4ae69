import type { Path } from '../value/path.ts';

const LINE = /^( *)((?:- +)*)(?:"?([^\s"#:][^":]*)"? *:(?= |$))?/;

function shapeOf(line: string) {
  const [, spaces = '', dashes = '', key] = LINE.exec(line) ?? [];
  return { dashColumn: dashes ? spaces.length : undefined, column: spaces.length + dashes.length, key };
}

/**
 * The map in which a key is being typed, and the keys that it has already. It goes by indentation
 * alone, because text with a half-typed key does not parse. List items are given as index 0.
 */
export function pathAtCursor(
  text: string,
  line: number,
  column: number,
): { path: Path; siblings: string[] } | undefined {
  const lines = text.split(/\r?\n/);
  const typed = (lines[line - 1] ?? '').slice(0, column - 1);
  if (!/^ *(?:- +)*"?[\w$/.-]*$/.test(typed)) return undefined;
  const own = shapeOf(typed);
  const path: (string | number)[] = own.dashColumn === undefined ? [] : [0];
  const siblings: string[] = [];
  let [bound, inList] = [own.dashColumn ?? own.column, own.dashColumn !== undefined];
  for (const above of lines.slice(0, line - 1).reverse()) {
    if (above.startsWith('---')) break;
    const { key, column: keyColumn, dashColumn } = shapeOf(above);
    if (key === undefined || keyColumn > bound) continue;
    if (keyColumn < bound || inList) path.unshift(key);
    else if (path.length === 0) siblings.push(key);
    [bound, inList] = [dashColumn ?? keyColumn, dashColumn !== undefined];
    if (inList) path.unshift(0);
  }
  for (const below of lines.slice(line)) {
    const { key, column: keyColumn, dashColumn } = shapeOf(below);
    if (below.startsWith('---') || (key !== undefined && (dashColumn ?? keyColumn) < own.column)) break;
    if (key !== undefined && keyColumn === own.column) siblings.push(key);
  }
  return { path, siblings };
}
