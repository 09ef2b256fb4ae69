import { applyJsonPatch } from '../../json-patch/apply.ts';
import type { Json } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { childAt, listAt, stringAt } from '../../value/path.ts';
import type { Analysis } from '../analysis.ts';

/** How far the path of a failed JSON Patch operation leads. */
export interface DeadEnd {
  operations: Json[];
  op: string | undefined;
  /** The keys that exist, and what they lead to. */
  reached: string[];
  holder: Json | undefined;
  rest: string[];
}

export function deadEndOf({ run: { request, before } }: Analysis, index: number): DeadEnd {
  const operations = listAt(request?.body, []);
  const earlier = attempt(() =>
    applyJsonPatch(before, operations.slice(0, index), { dialect: 'kubernetes' }),
  );
  const keys = (stringAt(operations, [index, 'path'])?.split('/').slice(1) ?? []).map((token) =>
    token.replaceAll('~1', '/').replaceAll('~0', '~'),
  );
  let holder: Json | undefined = earlier instanceof PatchError ? before : earlier;
  const reached: string[] = [];
  for (const key of keys) {
    const child = childAt(holder, Array.isArray(holder) ? Number(key) : key);
    if (child === undefined || child === null) break;
    reached.push(key);
    holder = child;
  }
  return {
    operations,
    op: stringAt(operations, [index, 'op']),
    reached,
    holder,
    rest: keys.slice(reached.length),
  };
}
