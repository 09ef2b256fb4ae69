// The reasons of a 422 that only one kind, or a pod, can have.
import { keepOrRemake } from '../../explain/deletion.ts';
import { code } from '../../explain/wording.ts';
import type { Reading } from './fault.ts';
import type { Diagnosis } from './wording.ts';

const storedVersion: Reading = ({ field, words }, { type }) =>
  field.startsWith('status.storedVersions') && {
    code: 'invalid-value',
    title: `The CRD drops the version ${code(/"([^"]*)"/.exec(words)?.[1] ?? '…')}, in which objects may be stored`,
    message:
      'A version must stay in `spec.versions` for as long as it is in `status.storedVersions`. Either the manifest is older than the CRD in the cluster, or it retires a version too early.',
    ways: ['If the manifest is the older one, deploy the newer release.', keepOrRemake(type())],
  };

const repeatedPortName: Reading = (fault, { verb }) =>
  fault.type === 'Duplicate value' &&
  /ports\[\d+\]\.name$/.test(fault.field) &&
  verb !== 'create' && {
    code: 'left-from-live',
    title: `Two ports have the name ${code(fault.words)}`,
    message:
      'Ports are merged by their number, not by their name. If your manifest has this name once, its number has changed, and the old port is left from Live beside the new one.',
    ways: [
      'If what is sent has the name twice, rename one. A chart or an operator may add a port of that name to yours.',
      'Otherwise remove the old port with a JSON Patch or `kubectl edit`, and deploy again.',
    ],
  };

const missingVolume: Reading = ({ field, type, words }, { verb }) =>
  type === 'Not found' &&
  /volume(?:Mounts|Devices)\[\d+\]\.name$/.test(field) && {
    code: 'invalid-value',
    title: `A container mounts the volume ${code(/"([^"]*)"/.exec(words)?.[1] ?? '…')}, which the pod does not have`,
    message: `${code(field)} must name a valid item of \`volumes\`. If the error also faults that volume, this only follows from it.${verb === 'create' ? '' : ' If your manifest has neither, the volume was removed and the mount is left from Live, where another writer may have added it.'}`,
    ways: [
      'If your manifest has the mount, add or mend the volume, or correct the name.',
      ...(verb === 'create'
        ? []
        : [
            'Otherwise remove the mount from Live with a JSON Patch or `kubectl edit`, and deploy again. That restarts the pods.',
          ]),
    ],
  };

const takenPort: Reading = ({ field, words }) =>
  /provided (?:port|IP) is already allocated/.test(words) && {
    code: 'invalid-value',
    title: `What ${code(field)} asks for is taken`,
    message: field.endsWith('nodePort')
      ? 'A node port is the whole cluster’s. Another Service has it, in any namespace, or this new Service has it twice: two protocols share one only if their `port` is the same too.'
      : 'Another Service has this address, in any namespace.',
    ways: ['Choose another, or leave the field out to get a free one.'],
    command: 'kubectl get services -A',
  };

const headlessExposed: Reading = ({ words }, { verb, type }) =>
  words.includes("may not be set to 'None' for") && {
    code: 'invalid-value',
    title: 'A headless Service cannot have this type',
    message:
      'NodePort and LoadBalancer need a cluster IP, and `clusterIP: None` is for good once it is stored.',
    ways: [
      'If the Service is new, leave `clusterIP: None` out.',
      ...(verb === 'create' ? [] : [`Otherwise add a second Service of that type. ${keepOrRemake(type())}`]),
    ],
  };

function nameInLabel(kind: string, longest: number, label: string): Diagnosis {
  return {
    code: 'invalid-value',
    title: `The ${kind}’s name is longer than ${longest} characters`,
    message: `The name goes into the label ${code(label)} of its pods, and a label’s value may have 63. No manifest has that label.`,
    ways: [`Shorten the name of the ${kind}, or that of the release or resource from which it is made.`],
    command: null,
  };
}

const longName: Reading = ({ field, words }, { subject: { kind, name } }) => {
  const [, value = ''] =
    (field.endsWith('.labels') && /^"([^"]+)": must be no more than 63/.exec(words)) || [];
  if (kind === 'Job' && value === name) return nameInLabel(kind, 63, 'job-name');
  // A pod is the set's name and a number, and its revision the set's name and a hash.
  const set = kind === 'Pod' && /^(.+)-\d+$/.exec(name ?? '')?.[1];
  const isRevision = set && set === /^(.+)-[a-z\d]{6,10}$/.exec(value)?.[1];
  return !!isRevision && nameInLabel('StatefulSet', 52, 'controller-revision-hash');
};

export const KIND_READINGS = [
  storedVersion,
  repeatedPortName,
  missingVolume,
  takenPort,
  headlessExposed,
  longName,
];
