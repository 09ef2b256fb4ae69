import type { ASTNode } from '@marcbachmann/cel-js';
import { Undecided } from './runtime.ts';
import { settle, type Scope } from './scope.ts';
import {
  CelError,
  CelMap,
  compare,
  expect,
  fail,
  goTypeOf,
  is,
  isList,
  keyOf,
  optional,
  type Key,
  type Value,
} from './values.ts';

/** One turn of a loop. `result` evaluates the macro's last argument, and `isKept` the filter before it. */
interface Turn {
  key: Value;
  item: Value;
  isKept(): boolean;
  result(): Value;
}

type Macro = (target: Value, args: ASTNode[], scope: Scope) => Value;

function nameOf(node: ASTNode | undefined): string {
  if (node?.op !== 'id') throw new Undecided('a macro has no variable');
  return node.args;
}

function keysOf(target: Value, variableCount: number): Key[] {
  if (isList(target)) return target.map((_, index) => BigInt(index));
  if (is('map', target)) return [...target.keys()];
  const type = goTypeOf(target);
  return fail(
    variableCount === 1
      ? `got '${type}', expected iterable type`
      : `unsupported comprehension range type: ${type}`,
  );
}

/**
 * With one variable, a loop is over a list's items or a map's keys. With two, it has the index or key, and the item.
 * Its result hangs on the first item whose test gives `singlesOut`, or else on the collection as a whole.
 */
const loop =
  (variableCount: 1 | 2, finish: (turns: Turn[]) => Value, singlesOut = true): Macro =>
  (target, args, scope) => {
    const names = args.slice(0, variableCount).map(nameOf);
    const [last, filter] = args.slice(variableCount).reverse();
    const [keys, { runtime }] = [keysOf(target, variableCount), scope];
    const collection = runtime.lastRead;
    let singled: typeof collection;
    runtime.meter.spend(keys.length);
    const turns = keys.map((key): Turn => {
      const content = () => (isList(target) ? target[Number(key)] : expect('map', target).get(key)) ?? null;
      const item = variableCount === 1 && !isList(target) ? key : content();
      const values = variableCount === 1 ? [item] : [key, item];
      const variables = names.map((name, index): [string, Value] => [name, values[index] ?? null]);
      const run = (node: ASTNode | undefined) => {
        const value = !node || scope.evaluate(node, variables);
        if (node && value === singlesOut) singled ??= runtime.lastRead;
        return value;
      };
      return { key, item, isKept: () => expect('bool', run(filter)), result: () => run(last) };
    });
    const result = finish(turns);
    runtime.lastRead = singled ?? collection;
    return result;
  };

const resultOf = (turn: Turn) => turn.result();

/** The server goes on after a test that fails, so the last error is the one that it reports. */
function filtered(turns: Turn[], test: (turn: Turn) => boolean): Turn[] {
  let lastError: CelError | undefined;
  const passed = turns.filter((turn) => {
    try {
      return test(turn);
    } catch (error) {
      if (!(error instanceof CelError)) throw error;
      lastError = error;
      return false;
    }
  });
  if (lastError) throw lastError;
  return passed;
}

const kept = (turns: Turn[]) => filtered(turns, (turn) => turn.isKept());
const passing = (turns: Turn[]) => filtered(turns, (turn) => expect('bool', turn.result()));

const all = (turns: Turn[]) => settle(false, turns, resultOf);
const exists = (turns: Turn[]) => settle(true, turns, resultOf);
const existsOne = (turns: Turn[]) => passing(turns).length === 1;
const toList = (turns: Turn[]) => kept(turns).map(resultOf);
const toMap = (turns: Turn[]) => new CelMap(kept(turns).map((turn) => [keyOf(turn.key), turn.result()]));

function toEntries(turns: Turn[]): Value {
  const merged = new CelMap();
  for (const entries of toList(turns).map((result) => expect('map', result)))
    for (const key of entries.keys()) {
      if (merged.has(key)) fail(`insert failed: key ${key} already exists`);
      merged.set(key, entries.get(key) ?? null);
    }
  return merged;
}

const sorted = (turns: Turn[]) =>
  turns
    .map((turn) => ({ item: turn.item, rank: turn.result() }))
    .sort((a, b) => compare(a.rank, b.rank))
    .map(({ item }) => item);

const ifPresent =
  (wrap: (result: Value) => Value): Macro =>
  (target, [variable, body], scope) => {
    const { value } = expect('optional', target);
    return value === undefined || !body ? target : wrap(scope.evaluate(body, [[nameOf(variable), value]]));
  };

const ifAbsent =
  (unwraps: boolean): Macro =>
  (target, [alternative], scope) => {
    if (!is('optional', target)) return target;
    if (target.value !== undefined) return unwraps ? target.value : target;
    return alternative ? scope.evaluate(alternative) : target;
  };

/** The methods that evaluate their own arguments, by name and number of arguments. */
export const MACROS = new Map<string, Macro>([
  ['all/2', loop(1, all, false)],
  ['all/3', loop(2, all, false)],
  ['exists/2', loop(1, exists)],
  ['exists/3', loop(2, exists)],
  ['exists_one/2', loop(1, existsOne)],
  ['exists_one/3', loop(2, existsOne)],
  ['existsOne/3', loop(2, existsOne)],
  ['filter/2', loop(1, (turns) => passing(turns).map(({ item }) => item))],
  ['map/2', loop(1, toList)],
  ['map/3', loop(1, toList)],
  ['sortBy/2', loop(1, sorted)],
  ['transformList/3', loop(2, toList)],
  ['transformList/4', loop(2, toList)],
  ['transformMap/3', loop(2, toMap)],
  ['transformMap/4', loop(2, toMap)],
  ['transformMapEntry/3', loop(2, toEntries)],
  ['transformMapEntry/4', loop(2, toEntries)],
  ['optMap/2', ifPresent(optional)],
  ['optFlatMap/2', ifPresent((result) => result)],
  ['or/1', ifAbsent(false)],
  ['orValue/1', ifAbsent(true)],
]);
