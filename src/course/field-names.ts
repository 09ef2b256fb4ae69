import { isObject, type Json, type Path } from '../engine/internal.ts';

/** Whether one step of an address fits the child that stands under this key or index. */
type Fits = (key: string | number, child: Json) => boolean;

const STEP = /\["([^"]*)"\]|\[([^\]]*)\]|[^.[\]]+/g;

const reads = (value: Json | undefined, written: string) =>
  (value === null || typeof value !== 'object') && String(value) === written;

function itemWith(selector: string): Fits {
  const pairs = selector.split(',').map((pair) => /^([^=]*)=(.*)$/.exec(pair)?.slice(1));
  return (index, item) =>
    typeof index === 'number' &&
    pairs.every((pair) => {
      if (!pair) return String(index) === selector;
      const [key = '', written = ''] = pair;
      return reads(key === '' ? item : isObject(item) ? item[key] : undefined, written);
    });
}

/**
 * The fields whose address ends in `name`, which is written as findings write one:
 * `containers[name=app].image`, `finalizers[=example.com/dns]`, `labels["example.com/team"]`.
 */
export function fieldsNamed(document: Json, name: string): Path[] {
  const steps = [...name.matchAll(STEP)].map(([plain, quoted, selector]): Fits =>
    selector === undefined ? (key) => key === (quoted ?? plain) : itemWith(selector),
  );
  const found: Path[] = [];
  /** `begun` has the number of steps that each match in progress has behind it. */
  function visit(value: Json, path: Path, begun: number[]): void {
    if (begun.includes(steps.length)) found.push(path);
    const children = Array.isArray(value) ? value.entries() : isObject(value) ? Object.entries(value) : [];
    for (const [key, child] of children) {
      const going = [0, ...begun].filter((done) => steps[done]?.(key, child));
      visit(
        child,
        [...path, key],
        going.map((done) => done + 1),
      );
    }
  }
  visit(document, [], []);
  return found;
}
