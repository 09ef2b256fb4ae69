import { VERSION } from '../../case/versions.ts';
import { applyKeys } from '../../schema/merging.ts';
import { withLock } from '../../senders/sender.ts';
import { canonicalJson, type Json } from '../../value/json.ts';
import { childAt, formatPointer, stringAt } from '../../value/path.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import { amended, type Candidate } from './candidate.ts';
import { readAgain, RETRY } from './edits.ts';

/** A `test` that an item is where Live has it: on its key if it has one, and else on all of it. */
export function testsFor(item: CaseField): Json[] {
  const [path, { before = null }] = [item.pathIn('before'), item.values];
  const key = applyKeys(item.parent?.schema)?.[0];
  const value = key === undefined ? undefined : childAt(before, key);
  // The server compares these characters as they are escaped, which differs from client to client.
  if (!path || !item.isItem || /[<>&]/.test(canonicalJson(value ?? before))) return [];
  return [
    {
      op: 'test',
      path: formatPointer(key && value !== undefined ? [...path, key] : path),
      value: value ?? before,
    },
  ];
}

function withTests(analysis: Analysis, lists: CaseField[]): Candidate | undefined {
  const { patch } = analysis.run.input;
  const reached = [...analysis.decided.keys()]
    .filter((field) => analysis.decisionAt(field, 'by-index'))
    .flatMap(({ lineage }) => lineage);
  const tests = [...new Set(reached.filter(({ parent }) => parent && lists.includes(parent)))].flatMap(
    testsFor,
  );
  return Array.isArray(patch) && tests.length > 0
    ? {
        label: 'Add a `test` for the item',
        change: { patch: [...tests, ...patch] },
        cost: 'The patch fails if the item has moved.',
      }
    : undefined;
}

/** The ways to have a write to these lists refused if another came first. */
export function guards(analysis: Analysis, lists: CaseField[]): (Candidate | undefined)[] {
  const { patch, live } = analysis.run.input;
  const lock = { label: 'Add the optimistic lock', cost: RETRY, goal: 'lock' };
  if (analysis.isDeclarative || !analysis.run.known.isPasted) return [];
  if (patch === undefined)
    return [{ ...lock, change: { lock: true } }, amended(readAgain(analysis), { goal: lock.goal })];
  const version = stringAt(live, VERSION);
  return [
    withTests(analysis, lists),
    version === undefined ? undefined : { ...lock, change: { patch: withLock(patch, version) } },
  ];
}
