import type { Json } from '../../value/json.ts';
import type { Connection } from '../connection.ts';
import { annotationOf, listedIn } from '../tools/metadata.ts';
import { remove } from '../tools/requests.ts';

const [OWN, HELMS] = ['argocd.argoproj.io/hook', 'helm.sh/hook'];
/** The phases of a sync that succeeds. */
export const PHASES = ['PreSync', 'Sync', 'PostSync'];
const HELM_PHASES = new Map([
  ['pre-install', 'PreSync'],
  ['pre-upgrade', 'PreSync'],
  ['post-install', 'PostSync'],
  ['post-upgrade', 'PostSync'],
]);

/** It is a hook of any sort, or marked `Skip`. Either way it is neither compared nor pruned. */
export const isHook = (object: Json | undefined): boolean =>
  annotationOf(object, OWN) !== undefined || (annotationOf(object, HELMS) ?? 'crd-install') !== 'crd-install';

/** The phases in which a hook runs. Helm's count where it has none that Argo CD knows. */
export function phasesOf(object: Json | undefined): string[] {
  const own = listedIn(object, OWN).filter((type) => [...PHASES, 'SyncFail', 'Skip'].includes(type));
  const types = own.length > 0 ? own : listedIn(object, HELMS).map((event) => HELM_PHASES.get(event));
  return PHASES.filter((phase) => types.includes(phase));
}

function deletePoliciesOf(hook: Json): string[] {
  const spelt = (key: string, names: string[]) =>
    ['before', 'succeeded', 'failed'].filter((_, at) => listedIn(hook, key).includes(names[at] ?? ''));
  const policies = [
    ...spelt(`${OWN}-delete-policy`, ['BeforeHookCreation', 'HookSucceeded', 'HookFailed']),
    ...spelt(`${HELMS}-delete-policy`, ['before-hook-creation', 'hook-succeeded', 'hook-failed']),
  ];
  return policies.length > 0 ? policies : ['before'];
}

/** We take it to succeed. */
export function runHook(connection: Connection, hook: Json, write: () => void): void {
  const phases = phasesOf(hook);
  if (phases.length === 0)
    return connection.remark({
      code: 'skipped',
      message: `This is a \`${annotationOf(hook, OWN) ?? annotationOf(hook, HELMS)}\` hook, which a sync does not run.`,
    });
  connection.remark({
    code: 'hook',
    message: `This is a \`${phases.join(',')}\` hook. It is written at each sync, and is never OutOfSync.`,
  });
  const policies = deletePoliciesOf(hook);
  if (policies.includes('before')) remove(connection);
  write();
  if (policies.includes('succeeded')) remove(connection);
}
