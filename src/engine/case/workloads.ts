import { managerOf } from '../senders/about.ts';
import { senderOf } from '../senders/all.ts';
import { withoutEntries } from '../server/managers/entries.ts';
import { mergeAlone } from '../server/merge-alone.ts';
import { isObject, type Json } from '../value/json.ts';
import type { CaseRun } from './types.ts';

/** The two halves of a strategy as bare functions, for timing. Apply has no patch to create. */
export interface Workload {
  create?: () => Json;
  apply: () => unknown;
  body: Json;
}

export function workloadsFor({
  input,
  type,
  before,
  verdict,
  original = {},
  modified = {},
}: CaseRun): Workload {
  const sender = senderOf(input.strategy);
  const live = isObject(before) && verdict ? withoutEntries(before) : (before ?? {});
  const diff = () => sender.diff?.({ original, modified, live }, type) ?? null;
  const create = sender.diff && input.patch === undefined ? diff : undefined;
  const body = input.patch ?? create?.() ?? (isObject(modified) ? withoutEntries(modified) : modified);
  const verb = sender.patchType(type, input) ?? 'update';
  const request = { verb, body, manager: managerOf(input), force: true } as const;
  return { create, apply: () => mergeAlone(live, before, request, type?.schema), body };
}
