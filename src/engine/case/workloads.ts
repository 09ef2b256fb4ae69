import { applyShare } from '../apply/ownership.ts';
import { threeWayPatch, withLastApplied } from '../clients/client-side-apply.ts';
import { readEntries, withoutEntries } from '../server/managers/entries.ts';
import { isObject, type Json } from '../value/json.ts';
import { applyPatch } from './merge-only.ts';
import { managerOf, patchTypeOf, twoWayPatch } from './request.ts';
import type { CaseRun } from './types.ts';

/** The two halves of a strategy as bare functions, for timing. Apply has no patch to create. */
export interface Workload {
  create?: () => Json;
  apply: () => unknown;
  body: Json;
}

export function workloadsFor(run: CaseRun): Workload {
  const { input, type, original = {}, modified = {} } = run;
  const live = isObject(run.before) && run.verdict ? withoutEntries(run.before) : (run.before ?? {});
  const patchType = patchTypeOf(input.strategy, type);
  if (patchType === 'apply') {
    const [schema, body] = [
      type?.schema ?? {},
      input.patch ?? (isObject(modified) ? withoutEntries(modified) : modified),
    ];
    const apply = () => {
      const entries = readEntries(run.before, schema);
      const own = entries.find(({ manager }) => manager === managerOf(input));
      return applyShare(
        live,
        body,
        schema,
        own?.fields,
        entries.filter((entry) => entry !== own),
      );
    };
    return { apply, body };
  }
  const create = () =>
    input.strategy === 'kubectl-apply' && type && isObject(modified)
      ? threeWayPatch(original, withLastApplied(modified), live, type)
      : twoWayPatch(patchType, original, modified, type?.schema);
  const body = input.patch ?? create();
  return {
    create: input.patch === undefined ? create : undefined,
    apply: () => applyPatch(patchType, live, body, type?.schema),
    body,
  };
}
