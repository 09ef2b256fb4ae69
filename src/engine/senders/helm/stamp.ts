import type { Json, JsonObject } from '../../value/json.ts';
import { UNNAMED_RELEASE } from '../about.ts';
import type { SendOptions } from '../step.ts';
import { annotationOf, labelOf, stamped } from '../tools/metadata.ts';

const MANAGED_BY = 'app.kubernetes.io/managed-by';
const NAME = 'meta.helm.sh/release-name';
const NAMESPACE = 'meta.helm.sh/release-namespace';

export interface Release {
  release: string;
  namespace: string;
}

/** It belongs to this release, or with none named, to any. */
export function isStamped(object: Json | undefined, release?: string): boolean {
  const name = annotationOf(object, NAME);
  return name !== undefined && name === (release || name);
}

/** The release that the options name, or else the one that `live` belongs to. */
export const releaseOf = (options: SendOptions, live: Json | undefined, namespace: string): Release => ({
  release: options.release || annotationOf(live, NAME) || UNNAMED_RELEASE,
  namespace: options.namespace || annotationOf(live, NAMESPACE) || namespace || 'default',
});

export function namespaceShownBy(live: readonly Json[]): string | undefined {
  const [namespace, other] = new Set(live.flatMap((object) => annotationOf(object, NAMESPACE) ?? []));
  return other === undefined ? namespace : undefined;
}

/** Neither `helm template` nor `helm get manifest` shows this, and it overrides the chart. */
export const withStamp = (manifest: JsonObject, { release, namespace }: Release): JsonObject =>
  stamped(stamped(manifest, 'labels', { [MANAGED_BY]: 'Helm' }), 'annotations', {
    [NAME]: release,
    [NAMESPACE]: namespace,
  });

/** What keeps Helm from adopting an object, in its words. */
export function ownershipFaults(live: Json, { release, namespace }: Release): string[] {
  const checks = [
    ['label', MANAGED_BY, 'Helm', labelOf(live, MANAGED_BY)],
    ['annotation', NAME, release, annotationOf(live, NAME)],
    ['annotation', NAMESPACE, namespace, annotationOf(live, NAMESPACE)],
  ];
  return checks.flatMap(([map, key, wanted, found]) => {
    if (found === wanted) return [];
    const fault =
      found === undefined
        ? `missing key "${key}": must be set to "${wanted}"`
        : `key "${key}" must equal "${wanted}": current value is "${found}"`;
    return `${map} validation error: ${fault}`;
  });
}
