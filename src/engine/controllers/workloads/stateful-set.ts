import { structsIn } from '../../decode/fill.ts';
import type { JsonObject } from '../../value/json.ts';
import { objectAt, stringAt, valueAt, type Path } from '../../value/path.ts';
import { numberAt } from '../wanted.ts';
import {
  HASH,
  inTemplate,
  nameOf,
  namespaceOf,
  observedBy,
  podOf,
  TEMPLATE,
  withEntries,
  type Controller,
  type Dependent,
} from './controller.ts';
import { replicaSet } from './replica-set.ts';

const CLAIM_TEMPLATES = ['spec', 'volumeClaimTemplates'];
const REVISION_LABEL = 'controller-revision-hash';
const POD_NAME_LABEL = 'statefulset.kubernetes.io/pod-name';

const ordinalOf = (workload: JsonObject, index: number) =>
  numberAt(workload, ['spec', 'ordinals', 'start']) + index;
const podName = (workload: JsonObject, index: number) => `${nameOf(workload)}-${ordinalOf(workload, index)}`;
const claimTemplates = (workload: JsonObject) => structsIn(valueAt(workload, CLAIM_TEMPLATES));

function pod(workload: JsonObject, index: number): Dependent {
  const name = podName(workload, index);
  const claimed = claimTemplates(workload).map(nameOf);
  const own = structsIn(valueAt(workload, [...TEMPLATE, 'spec', 'volumes']));
  // A claim takes the place of a volume of its name.
  const volumes = [
    ...claimed.map((claim) => ({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${name}` } })),
    ...own.filter((volume) => !claimed.includes(volume['name'] as string)),
  ];
  const labelled = withEntries(podOf(workload, { name }), 'labels', {
    [POD_NAME_LABEL]: name,
    'apps.kubernetes.io/pod-index': String(ordinalOf(workload, index)),
    [REVISION_LABEL]: `${nameOf(workload)}-${HASH}`,
  });
  const subdomain = stringAt(workload, ['spec', 'serviceName']) ?? '';
  const sourceOf = (address: Path): Path => {
    const [, field, item, ...rest] = address;
    if (field === 'hostname' || item === REVISION_LABEL || item === POD_NAME_LABEL)
      return ['metadata', 'name'];
    if (field === 'subdomain') return ['spec', 'serviceName'];
    if (field !== 'volumes' || typeof item !== 'number') return inTemplate(TEMPLATE)(address);
    if (item < claimed.length) return [...CLAIM_TEMPLATES, item, 'metadata', 'name'];
    const position = own.findIndex((volume) => volume === volumes[item]);
    return [...TEMPLATE, 'spec', 'volumes', ...(position < 0 ? [] : [position, ...rest])];
  };
  return {
    object: { ...labelled, spec: { ...objectAt(labelled, ['spec']), hostname: name, subdomain, volumes } },
    sourceOf,
  };
}

function claims(workload: JsonObject, index: number): Dependent[] {
  return claimTemplates(workload).map((template, position) => {
    const metadata = {
      ...objectAt(template, ['metadata']),
      name: `${nameOf(template)}-${podName(workload, index)}`,
      namespace: namespaceOf(workload),
    };
    const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec: template['spec'] ?? {} };
    return {
      object: withEntries(claim, 'labels', objectAt(workload, ['spec', 'selector', 'matchLabels']) ?? {}),
      sourceOf: (address) => [...CLAIM_TEMPLATES, position, ...address],
    };
  });
}

export const statefulSet: Controller = {
  ...replicaSet,
  observed: observedBy('replicas', 'updatedReplicas'),
  strategy: (workload) =>
    stringAt(workload, ['spec', 'updateStrategy', 'type']) === 'OnDelete'
      ? undefined
      : {
          maxUnavailable: 1,
          partition: numberAt(workload, ['spec', 'updateStrategy', 'rollingUpdate', 'partition']),
        },
  pod,
  claims,
};
