import type { CaseField, Analysis } from '../analysis.ts';

const JOB_LABELS = [
  'batch.kubernetes.io/controller-uid',
  'batch.kubernetes.io/job-name',
  'controller-uid',
  'job-name',
];
const under = (holder: string, names: string[]) => names.map((name) => `${holder} ${name}`);

/** What allocators, admission plug-ins and Kubernetes' own controllers write: by kind, the names that lead to it. */
const FILLED_IN: Record<string, string[] | undefined> = {
  Service: under('spec', [
    'clusterIP',
    'clusterIPs',
    'ipFamilies',
    'ipFamilyPolicy',
    'healthCheckNodePort',
    'ports nodePort',
  ]),
  PersistentVolumeClaim: [
    'spec volumeName',
    ...under('metadata annotations', [
      'pv.kubernetes.io/bind-completed',
      'pv.kubernetes.io/bound-by-controller',
      'volume.kubernetes.io/selected-node',
      'volume.kubernetes.io/storage-provisioner',
      'volume.beta.kubernetes.io/storage-provisioner',
    ]),
  ],
  PersistentVolume: ['spec claimRef', 'metadata annotations pv.kubernetes.io/bound-by-controller'],
  Job: [
    'spec selector',
    ...under('metadata labels', JOB_LABELS),
    ...under('spec template metadata labels', JOB_LABELS),
  ],
  Pod: under('spec', ['nodeName', 'priority', 'preemptionPolicy']),
  Namespace: ['spec finalizers', 'metadata labels kubernetes.io/metadata.name'],
};

/** An address less its list items, as the table above writes it. */
export const namesTo = ({ address }: CaseField): string =>
  address.filter((selector) => typeof selector === 'string').join(' ');

/** `clusterIP: None` is asked for, and never allocated. */
const isHeadless = ({ selector, values }: CaseField) => selector === 'clusterIP' && values.before === 'None';

/** Whether the cluster gives the field its value where the manifest has none. */
export function isAllocated({ run: { type, verdict } }: Analysis, field: CaseField): boolean {
  const known = verdict && type?.origin === 'built-in' ? FILLED_IN[type.kind] : undefined;
  return known !== undefined && field.lineage.some((holder) => known.includes(namesTo(holder)));
}

export const isFilledIn = (analysis: Analysis, field: CaseField): boolean =>
  isAllocated(analysis, field) && !isHeadless(field);

/** What the server gives a new object as it admits it, with no owner. Unlike what is allocated, a request may take it away. */
const ADDED_ON_ADMISSION: Record<string, string[] | undefined> = {
  PersistentVolumeClaim: under('spec', ['storageClassName', 'dataSource', 'dataSourceRef']),
  Ingress: ['spec ingressClassName'],
  Pod: under('spec', [
    'priorityClassName',
    'serviceAccount',
    'serviceAccountName',
    'tolerations',
    'overhead',
  ]),
};

export const isAddedOnAdmission = ({ run: { type } }: Analysis, field: CaseField): boolean =>
  type?.origin === 'built-in' && ADDED_ON_ADMISSION[type.kind]?.includes(namesTo(field)) === true;

const CONTROLLERS_OWN = new Set([
  'metadata ownerReferences',
  'spec template metadata annotations kubectl.kubernetes.io/restartedAt',
]);

/** Any other finalizer may have come from a manifest. */
const isKubernetesFinalizer = ({ parent, values }: CaseField) =>
  parent?.selector === 'finalizers' &&
  typeof values.before === 'string' &&
  /^[^/]*(?:(?:kubernetes|k8s)\.io\/|$)/.test(values.before);

/** Whether Live's value is, by custom, written by a controller or a command and not applied from a file. */
export const isWrittenByControllers = (field: CaseField): boolean =>
  field.selector === 'caBundle' || CONTROLLERS_OWN.has(namesTo(field)) || isKubernetesFinalizer(field);
