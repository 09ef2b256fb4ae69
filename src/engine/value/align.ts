export type Pair = [left: number, right: number];

/** The most cells that the exact, quadratic alignment may fill. */
export const EXACT_CELLS = 2500;
const MOST_ROUNDS = 8;

/** The ordered pairing with the highest total score. Quadratic: for short stretches only. */
export function alignByScore(rows: number, columns: number, score: (i: number, j: number) => number): Pair[] {
  const best = new Float64Array((rows + 1) * (columns + 1));
  const at = (i: number, j: number) => best[i * (columns + 1) + j] ?? 0;
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = columns - 1; j >= 0; j--) {
      best[i * (columns + 1) + j] = Math.max(at(i + 1, j), at(i, j + 1), at(i + 1, j + 1) + score(i, j));
    }
  }
  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < rows && j < columns;) {
    const gain = score(i, j);
    if (gain > 0 && at(i, j) === at(i + 1, j + 1) + gain) pairs.push([i++, j++]);
    else if (at(i, j) === at(i + 1, j)) i++;
    else j++;
  }
  return pairs;
}

/** The longest run of pairs, given in rising `left`, whose `right` rises too. */
function longestRising(pairs: Pair[]): Pair[] {
  interface Link {
    pair: Pair;
    previous?: Link;
  }
  const tails: Link[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle]?.pair[1] ?? 0) < pair[1]) low = middle + 1;
      else high = middle;
    }
    tails[low] = { pair, previous: tails[low - 1] };
  }
  const run: Pair[] = [];
  for (let link = tails.at(-1); link; link = link.previous) run.push(link.pair);
  return run.reverse();
}

/** Entries that occur once on each side; failing those, each entry with its same-numbered occurrence. */
function anchors<T>(left: readonly T[], right: readonly T[]): Pair[] {
  const places = new Map<T, { inRight: number[]; seen: number }>();
  right.forEach((entry, j) => {
    const known = places.get(entry);
    if (known) known.inRight.push(j);
    else places.set(entry, { inRight: [j], seen: 0 });
  });
  const all: Pair[] = [];
  left.forEach((entry, i) => {
    const known = places.get(entry);
    const j = known?.inRight[known.seen++];
    if (j !== undefined) all.push([i, j]);
  });
  const unique = all.filter(([i]) => {
    const known = places.get(left[i] as T);
    return known?.seen === 1 && known.inRight.length === 1;
  });
  return longestRising(unique.length > 0 ? unique : all);
}

/** Pairs up equal entries of two sequences, in order, in close to linear time. */
export function alignSequences<T>(left: readonly T[], right: readonly T[]): Pair[] {
  const pairs: Pair[] = [];
  const align = (i: number, iEnd: number, j: number, jEnd: number, round: number) => {
    while (i < iEnd && j < jEnd && left[i] === right[j]) pairs.push([i++, j++]);
    let tail = 0;
    while (i < iEnd - tail && j < jEnd - tail && left[iEnd - tail - 1] === right[jEnd - tail - 1]) tail++;
    const [a, b] = [left.slice(i, iEnd - tail), right.slice(j, jEnd - tail)];
    if (a.length * b.length <= EXACT_CELLS) {
      if (a.length > 0 && b.length > 0) {
        for (const [x, y] of alignByScore(a.length, b.length, (p, q) => Number(a[p] === b[q])))
          pairs.push([i + x, j + y]);
      }
    } else if (round < MOST_ROUNDS) {
      let [nextI, nextJ] = [i, j];
      for (const [x, y] of anchors(a, b)) {
        if (nextI < i + x && nextJ < j + y) align(nextI, i + x, nextJ, j + y, round + 1);
        pairs.push([i + x, j + y]);
        [nextI, nextJ] = [i + x + 1, j + y + 1];
      }
      if (nextI > i) align(nextI, iEnd - tail, nextJ, jEnd - tail, round + 1);
    }
    for (; tail > 0; tail--) pairs.push([iEnd - tail, jEnd - tail]);
  };
  align(0, left.length, 0, right.length, 0);
  return pairs;
}
