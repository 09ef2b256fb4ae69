import type { Json, JsonObject } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import { annotationOf, listedIn } from '../tools/metadata.ts';
import { remove } from '../tools/requests.ts';
import type { Action } from './action.ts';

const HOOK = 'helm.sh/hook';
const EVENT = /^(?:(?:pre|post)-(?:install|upgrade|delete|rollback)|test|test-success)$/;

export const isHook = (manifest: Json | undefined): boolean => annotationOf(manifest, HOOK) !== undefined;

/** One event that Helm does not know, such as `crd-install`, makes it drop the hook altogether. */
export function eventsOf(manifest: Json | undefined): string[] {
  const events = (annotationOf(manifest, HOOK) ?? '').split(',').map((event) => event.trim().toLowerCase());
  return events.every((event) => EVENT.test(event)) ? events : [];
}

export const dueEventsOf = (
  hook: Json | undefined,
  { isInstall, noHooks }: Pick<Action, 'isInstall' | 'noHooks'>,
) => eventsOf(hook).filter((event) => !noHooks && event.endsWith(isInstall ? '-install' : '-upgrade'));

export function whyNotRun(hook: Json, action: Action): string | undefined {
  if (dueEventsOf(hook, action).length > 0) return undefined;
  if (action.noHooks) return 'This is a hook, and hooks are switched off.';
  return `This is a \`${annotationOf(hook, HOOK)}\` hook, which ${action.isInstall ? 'a first install' : 'an upgrade'} does not run.`;
}

export function deletePoliciesOf(hook: JsonObject): string[] {
  const listed = listedIn(hook, 'helm.sh/hook-delete-policy').map((policy) => policy.toLowerCase());
  if (hook['kind'] === 'CustomResourceDefinition') return [];
  return listed.length > 0 ? listed : ['before-hook-creation'];
}

/** A hook is no part of the release: it gets no stamp, and is made anew each time. We take it to succeed. */
export function runHook(
  connection: Connection,
  hook: JsonObject,
  events: string[],
  create: () => void,
): void {
  const [deletesFirst, deletesAfter] = ['before-hook-creation', 'hook-succeeded'].map((policy) =>
    deletePoliciesOf(hook).includes(policy),
  );
  const fate = `${deletesFirst && connection.get() ? 'deletes the old one and ' : ''}creates it${deletesAfter ? ', then deletes it once it has succeeded' : ''}`;
  connection.remark({ code: 'hook', message: `This is a \`${events.join(',')}\` hook: Helm ${fate}.` });
  for (let turn = 0; turn < events.length; turn++) {
    if (deletesFirst) remove(connection);
    create();
    if (deletesAfter) remove(connection);
  }
}
