import type { Json } from '../../value/json.ts';
import { listAt } from '../../value/path.ts';
import { listedIn } from '../tools/metadata.ts';
import type { Member } from '../tools/tool.ts';
import { whyExcluded } from './exclusions.ts';
import { isHook } from './hooks.ts';
import { COMPARE_OPTIONS, pruneOptionOf, type Settings } from './settings.ts';
import { applicationOf, hasCopiedId } from './tracking.ts';

export interface Application {
  name?: string;
  settings: Settings;
  tracksByLabel: boolean;
}

/** What keeps an object from being pruned whatever marks it bears. */
export function whyNeverPruned(member: Member, object: Json | undefined): string | undefined {
  if (isHook(object)) return 'It is a hook, and hooks are not pruned.';
  if (listAt(object, ['metadata', 'ownerReferences']).length > 0)
    return 'It has an owner, and Argo CD prunes only what has none.';
  return whyExcluded(member);
}

/** Why an object that Git lacks is no concern of the application. */
export function whyUntracked(
  member: Member,
  live: Json,
  { name, tracksByLabel }: Application,
): string | undefined {
  const owner = applicationOf(live, tracksByLabel);
  if (!owner && member.kind === 'CustomResourceDefinition')
    return 'Argo CD puts no tracking mark on a CRD, and so never prunes one.';
  if (!owner)
    return `Argo CD prunes only what it tracks, and in Live this has no ${tracksByLabel ? 'instance label' : 'tracking annotation'}.`;
  // Charts set the label too, so with no name to hold it to, only Original shows that the object was ever in Git.
  if (name ? owner !== name : tracksByLabel && !member.original) return 'This application does not track it.';
  if (!tracksByLabel && hasCopiedId(live))
    return 'Its tracking annotation names another object, so it is a copy.';
  return whyNeverPruned(member, live);
}

export const isExtraneous = (live: Json | undefined): boolean =>
  listedIn(live, COMPARE_OPTIONS).includes('IgnoreExtraneous');

/** Why a tracked object that Git lacks is not deleted. */
export function whyNotPruned(live: Json, settings: Settings, wouldEmpty: boolean): string | undefined {
  const status = isExtraneous(live)
    ? '`IgnoreExtraneous` spares the status of the application.'
    : 'It keeps the application OutOfSync.';
  const option = pruneOptionOf(live, settings);
  if (option === 'confirm') return 'It has `Prune=confirm`, so the sync waits here until someone confirms.';
  if (option === 'false') return `It has \`Prune=false\`. ${status}`;
  if (settings.prune === 'no') return `Pruning is off. ${status}`;
  return wouldEmpty
    ? `An automated sync does not prune everything, unless it has \`allowEmpty\`. ${status}`
    : undefined;
}
