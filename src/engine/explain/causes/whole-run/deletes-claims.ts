import type { Json } from '../../../value/json.ts';
import { listAt, stringAt, valueAt } from '../../../value/path.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

const POLICY = ['spec', 'persistentVolumeClaimRetentionPolicy'];

/** The number of its first pod, and that after its last. */
function ordinalsOf(set: Json): [number, number] {
  const first = Number(valueAt(set, ['spec', 'ordinals', 'start']) ?? 0);
  return [first, first + Number(valueAt(set, ['spec', 'replicas']) ?? 1)];
}

function podsGoing(before: Json, after: Json): number {
  const [[first, end], [newFirst, newEnd]] = [ordinalsOf(before), ordinalsOf(after)];
  return end - first - Math.max(0, Math.min(end, newEnd) - Math.max(first, newFirst));
}

/** It is gone, made anew, or waits for its finalizers. */
function goesWithDependents(before: Json, after: Json): boolean {
  const changes = (name: string) =>
    stringAt(before, ['metadata', name]) !== stringAt(after, ['metadata', name]);
  const orphans = listAt(after, ['metadata', 'finalizers']).includes('orphan');
  return after === null || (!orphans && (changes('deletionTimestamp') || changes('uid')));
}

export const deletesClaims = cause({
  code: 'deletes-claims',
  observe({ run: { type, before, after }, root }) {
    const hasClaims = listAt(before, ['spec', 'volumeClaimTemplates']).length > 0;
    if (type?.origin !== 'built-in' || type.kind !== 'StatefulSet' || !hasClaims) return undefined;
    const [isDeleted, going] = [goesWithDependents(before, after), podsGoing(before, after)];
    const when = isDeleted ? 'whenDeleted' : 'whenScaled';
    const policy = stringAt(isDeleted ? before : after, [...POLICY, when]);
    if (policy !== 'Delete' || (!isDeleted && going === 0)) return undefined;
    const replicas = isDeleted ? undefined : root.find(['spec', 'replicas'], 'result');
    return {
      kind: 'lost',
      severity: 'warning',
      fields: replicas ? [replicas] : [],
      title: isDeleted
        ? 'Its claims are deleted with it'
        : `The claims of ${going} ${going === 1 ? 'pod' : 'pods'} are deleted`,
      message: `${code(`persistentVolumeClaimRetentionPolicy.${when}`)} is \`Delete\`. That destroys their volumes’ data, unless a volume’s reclaim policy is \`Retain\`. To keep the claims, first deploy it with that field set to \`Retain\`.`,
    };
  },
});
