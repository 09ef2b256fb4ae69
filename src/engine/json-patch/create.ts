import { alignByScore, alignSequences, EXACT_CELLS, type Pair } from '../value/align.ts';
import { canonicalJson, getKey, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { formatPointer, type Path } from '../value/path.ts';
import type { Rule, Traced } from '../value/trace.ts';

export type Operation =
  | { op: 'add' | 'replace' | 'test'; path: string; value: Json }
  | { op: 'remove'; path: string }
  | { op: 'move' | 'copy'; from: string; path: string };

export interface JsonDiffOptions extends Traced {
  /** `by-position` compares lists index by index, as the library behind admission webhooks does. */
  lists?: 'aligned' | 'by-position';
}

function likeness(a: Json | undefined, b: Json | undefined): number {
  if (!isObject(a) || !isObject(b)) return 1;
  return 1 + Object.keys(a).filter((key) => jsonEqual(a[key], getKey(b, key))).length;
}

/** Which items of the first list become which of the second: the equal ones, and between them the most alike. */
function pairItems(before: Json[], after: Json[]): Pair[] {
  const pairs: Pair[] = [];
  let [i, j] = [0, 0];
  const equal = alignSequences(before.map(canonicalJson), after.map(canonicalJson));
  for (const [nextI, nextJ] of [...equal, [before.length, after.length] as Pair]) {
    const [gone, come] = [nextI - i, nextJ - j];
    const between =
      gone !== come && gone * come > 0 && gone * come <= EXACT_CELLS
        ? alignByScore(gone, come, (x, y) => likeness(before[i + x], after[j + y]))
        : Array.from({ length: Math.min(gone, come) }, (_, index): Pair => [index, index]);
    for (const [x, y] of between) pairs.push([i + x, j + y]);
    if (nextI < before.length) pairs.push([nextI, nextJ]);
    [i, j] = [nextI + 1, nextJ + 1];
  }
  return pairs;
}

/** The RFC 6902 operations that turn `original` into `modified`. */
export function createJsonPatch(
  original: Json,
  modified: Json,
  { trace, lists = 'aligned' }: JsonDiffOptions = {},
): Operation[] {
  const operations: Operation[] = [];
  const emit = (op: 'add' | 'replace' | 'remove', address: Path, value: Json = null) => {
    const rule: Rule = typeof address.at(-1) === 'number' ? 'by-index' : op === 'remove' ? 'remove' : 'set';
    trace?.({ stage: 'diff', rule, address, patchPath: [operations.length] });
    const path = formatPointer(address);
    operations.push(op === 'remove' ? { op, path } : { op, path, value });
  };

  function diffObjects(before: JsonObject, after: JsonObject, path: Path): void {
    for (const [key, value] of Object.entries(after)) {
      const old = getKey(before, key);
      if (old === undefined) emit('add', [...path, key], value);
      else diff(old, value, path, key);
    }
    for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) emit('remove', [...path, key]);
  }

  function diffAligned(before: Json[], after: Json[], path: Path): void {
    let [i, j] = [0, 0];
    for (const [nextI, nextJ] of [...pairItems(before, after), [before.length, after.length] as Pair]) {
      for (let extra = nextI - i - 1; extra >= 0; extra--) emit('remove', [...path, j + extra]);
      for (; j < nextJ; j++) emit('add', [...path, j], after[j]);
      if (nextI < before.length) diff(before[nextI] ?? null, after[j] ?? null, path, j);
      [i, j] = [nextI + 1, j + 1];
    }
  }

  function diffByPosition(before: Json[], after: Json[], path: Path): void {
    for (let index = before.length - 1; index >= after.length; index--) emit('remove', [...path, index]);
    for (let index = before.length; index < after.length; index++)
      emit('add', [...path, index], after[index]);
    before.slice(0, after.length).forEach((item, index) => diff(item, after[index] ?? null, path, index));
  }

  function diff(before: Json, after: Json, parent: Path, step?: string | number): void {
    if (jsonEqual(before, after)) return;
    const path = step === undefined ? parent : [...parent, step];
    if (isObject(before) && isObject(after)) diffObjects(before, after, path);
    else if (!Array.isArray(before) || !Array.isArray(after)) emit('replace', path, after);
    else (lists === 'aligned' ? diffAligned : diffByPosition)(before, after, path);
  }

  diff(original, modified, []);
  return operations;
}
