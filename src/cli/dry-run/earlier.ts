// A dry run meets the cluster as it is now, without what the release would have written by then.
import { groupKindOf, isCrd, saysQuotaIsFull, stringAt, type Sent } from '../../engine/internal.ts';

const asPattern = (text: string) => text.replaceAll(/[^\w]/g, String.raw`\$&`);

/** The earlier object without which the server cannot judge this one at all. */
export const prerequisiteOf = (object: Sent, earlier: readonly Sent[]): Sent | undefined =>
  earlier.find(({ kind, name, change, after }) => {
    if (kind === 'Namespace') return change === 'create' && name === object.namespace;
    const defined = `${stringAt(after, ['spec', 'names', 'kind'])}.${stringAt(after, ['spec', 'group'])}`;
    return isCrd(after) && defined === groupKindOf(object);
  });

/** As in `serviceaccount "web" not found` and `no PriorityClass with name high was found`. */
function isMissedIn(message: string, { kind, name, change }: Sent): boolean {
  if (
    change !== 'create' ||
    !/not (?:be )?found|not exist|n't exist|\bno .* found|missing|unknown/i.test(message)
  )
    return false;
  const noun = `${asPattern(kind.replace(/y$/, ''))}(?:y|ies|e?s)?(?:\\.[\\w.]+)?`;
  const between = `(?: with name| named| not found)?\\W{1,4}(?:[\\w-]+/)?`;
  return new RegExp(`\\b${noun}${between}${asPattern(name)}(?![\\w-]|\\.\\w)`, 'i').test(message);
}

/** The refusals that each kind of guard may give, or spare. */
const REFUSALS: Record<string, RegExp> = {
  Namespace: /violates PodSecurity/,
  LimitRange: / (?:usage|ratio) per |failed quota/,
  ResourceQuota: /(?:exceeded|failed|insufficient) quota|unknown for quota/,
  StorageClass: /can be resized/,
};

/** Whether an earlier write may change what admission says to this object. */
export const bearsOn = (object: Sent, write: Sent, parameterKinds: ReadonlySet<string>): boolean =>
  parameterKinds.has(groupKindOf(write)) ||
  write.apiVersion.startsWith('admissionregistration.k8s.io/') ||
  (Object.hasOwn(REFUSALS, write.kind) &&
    (write.kind === 'Namespace' ? write.name : (write.namespace ?? object.namespace)) === object.namespace);

export interface Guards {
  /** The kinds of each policy's parameters, by its name. */
  parameterKinds: ReadonlyMap<string, string>;
  /** Whether an object is, or may be, the parameter of that policy. */
  isParameterOf(policy: string, object: Sent): boolean;
}

export const policyIn = (message: string): string | undefined =>
  /ValidatingAdmissionPolicy '([^']+)'/.exec(message)?.[1];

/** The earlier write that may have spared the object this refusal. */
export function excuseFor(
  object: Sent,
  message: string,
  earlier: readonly Sent[],
  guards: Guards,
): Sent | undefined {
  const policy = policyIn(message);
  const webhook = /webhook "([^"]+)"/.exec(message)?.[1];
  return earlier.find((write) => {
    const { kind, name, change, before } = write;
    if (isMissedIn(message, write)) return true;
    if (policy && guards.isParameterOf(policy, write)) return true;
    if (kind.startsWith('ValidatingAdmissionPolicy'))
      return change !== 'create' && message.includes(`'${name}'`);
    if (kind.endsWith('WebhookConfiguration'))
      return webhook && JSON.stringify(before).includes(`"${webhook}"`);
    if (change === 'delete' && write.namespace === object.namespace && saysQuotaIsFull(message)) return true;
    return bearsOn(object, write, new Set()) && REFUSALS[kind]?.test(message);
  });
}
