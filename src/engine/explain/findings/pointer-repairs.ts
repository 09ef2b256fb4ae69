import { isObject, type Json } from '../../value/json.ts';
import { childAt, formatPointer, listAt, stringAt, withValueAt } from '../../value/path.ts';
import type { Survey } from '../survey.ts';
import type { Candidate } from './issue.ts';

/** Fixes for a hand-written operation whose path stops short: a slash in a key, or a parent that is not there. */
export function pointerRepairs({ run: { input, before } }: Survey, index: number): Candidate[] {
  const operations = listAt(input.patch, []);
  const tokens = stringAt(operations, [index, 'path'])?.split('/').slice(1) ?? [];
  let [depth, holder]: [number, Json | undefined] = [0, before];
  for (const token of tokens) {
    const child = childAt(
      holder,
      Array.isArray(holder) ? Number(token) : token.replaceAll('~1', '/').replaceAll('~0', '~'),
    );
    if (child === undefined) break;
    [depth, holder] = [depth + 1, child];
  }
  const [reached, rest] = [
    tokens
      .slice(0, depth)
      .map((token) => `/${token}`)
      .join(''),
    tokens.slice(depth),
  ];
  if (!isObject(holder) || rest.length < 2) return [];
  const escaped = {
    label: 'Write the slash as `~1`',
    change: { patch: withValueAt(operations, [index, 'path'], reached + formatPointer([rest.join('/')])) },
  };
  const parent = {
    op: 'add',
    path: `${reached}/${rest[0]}`,
    value: rest[1] === '-' || rest[1] === '0' ? [] : {},
  };
  // A key with a dot is a domain prefix, and no field's name.
  return [
    rest[0]?.includes('.') || rest[0] === '' || stringAt(operations, [index, 'op']) !== 'add'
      ? escaped
      : { label: 'Add the parent first', change: { patch: operations.toSpliced(index, 0, parent) } },
  ];
}
