import type { JsonObject } from '../value/json.ts';
import { listAt, stringAt } from '../value/path.ts';
import { withDefaultItem } from './additions.ts';
import type { Plugin } from './plugin.ts';

const TOLERATIONS = ['spec', 'tolerations'];
const TAINTS = ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable'];

const tolerates = (pod: JsonObject, key: string) =>
  listAt(pod, TOLERATIONS).some(
    (toleration) =>
      (stringAt(toleration, ['key']) ?? key) === key &&
      (stringAt(toleration, ['effect']) ?? 'NoExecute') === 'NoExecute',
  );

export const defaultTolerationSeconds: Plugin = {
  mutate({ object, old, subresource, at }) {
    if (!object || subresource) return undefined;
    // A stored Pod has them. A Live without them was written by hand, and gaining them would be no real change.
    return TAINTS.filter((key) => !tolerates(object, key) && (!old || tolerates(old, key))).reduce(
      (pod, key) =>
        withDefaultItem(
          pod,
          TOLERATIONS,
          { key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 },
          at,
        ),
      object,
    );
  },
};
