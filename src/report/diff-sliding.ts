type Pair = [left: number, right: number];

/**
 * Where neighbouring items end alike, a run of lines that one side lacks could lie in several places.
 * It is moved to where it begins and ends furthest out, which is a whole item.
 */
export function slideToItems(pairs: Pair[], side: 0 | 1, lines: string[]): void {
  const other = side === 0 ? 1 : 0;
  const indentAt = (line: number) => Math.max(0, lines[line]?.search(/\S/) ?? 0);
  const at = (index: number, which: 0 | 1) => pairs[index]?.[which] ?? NaN;
  for (let gap = 1; gap < pairs.length; gap++) {
    // Lines that stand against lines of the other side are changed in place, and stay.
    const start = at(gap - 1, side) + at(gap, other) - at(gap - 1, other);
    const size = at(gap, side) - start;
    if (size <= 0) continue;
    const follows = (by: number) =>
      at(gap + by, other) === at(gap, other) + by &&
      at(gap + by, side) === start + by + (by < 0 ? 0 : size) &&
      lines[start + by] === lines[start + by + size];
    const cost = (by: number) => indentAt(start + by) + indentAt(start + by + size);
    let best = 0;
    for (let by = 0; follows(by); by++) if (cost(by + 1) < cost(best)) best = by + 1;
    for (let by = -1; follows(by); by--) if (cost(by) < cost(best)) best = by;
    for (const pair of pairs.slice(gap + Math.min(best, 0), gap + Math.max(best, 0)))
      pair[side] -= Math.sign(best) * size;
  }
}
