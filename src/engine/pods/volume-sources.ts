import { byteLength } from '../text/format.ts';
import {
  checkBetween,
  checkFormat,
  checkFormatIfSet,
  checkLength,
  checkOneOf,
  need,
} from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { dnsLabel, dnsSubdomain, type Format } from '../validation/formats.ts';
import { descendingPath, noBacksteps } from './paths.ts';

/** The fields that each source needs. */
const NEEDED: Record<string, string[] | undefined> = {
  awsElasticBlockStore: ['volumeID'],
  azureDisk: ['diskName', 'diskURI'],
  azureFile: ['secretName', 'shareName'],
  cephfs: ['monitors'],
  cinder: ['volumeID'],
  flexVolume: ['driver'],
  gcePersistentDisk: ['pdName'],
  gitRepo: ['repository'],
  glusterfs: ['endpoints', 'path'],
  hostPath: ['path'],
  iscsi: ['targetPortal', 'iqn'],
  nfs: ['server', 'path'],
  persistentVolumeClaim: ['claimName'],
  photonPersistentDisk: ['pdID'],
  portworxVolume: ['volumeID'],
  quobyte: ['volume'],
  rbd: ['monitors', 'image'],
  scaleIO: ['gateway', 'system', 'volumeName'],
  storageos: ['volumeName'],
  vsphereVolume: ['volumePath'],
};

const HOST_PATH_TYPES = [
  '',
  'BlockDevice',
  'CharDevice',
  'Directory',
  'DirectoryOrCreate',
  'File',
  'FileOrCreate',
  'Socket',
];
const ISCSI_NAMES = new Map([
  ['iqn', /iqn\.\d{4}-\d{2}\.[A-Za-z\d.-]+:[^,;*&$|\s]+$/],
  ['eui', /^eui.[A-Za-z\d]{16}$/],
  ['naa', /^naa.[A-Za-z\d]{32}$/],
]);
const HOST_AND_PORT = /^(?:\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/;

const iscsiName =
  (isPersistent: boolean): Format =>
  (text) => {
    const pattern = ISCSI_NAMES.get(text.slice(0, 3));
    if (!pattern && !isPersistent) return ['must be valid format starting with iqn, eui, or naa'];
    return pattern?.test(text) ? [] : ['must be valid format'];
  };

export function checkDriverName(driver: Field): void {
  need(driver);
  checkLength(driver, 63);
  for (const problem of dnsSubdomain(driver.text.toLowerCase())) driver.invalid(problem);
}

function checkSecretRef(source: Field): void {
  if (source.at('secretRef').isSet) need(source.at('secretRef', 'name'));
}

const checkPartition = (source: Field) => checkBetween(source.at('partition'), 1, 255);

const CHECKS: Record<string, ((source: Field, isPersistent: boolean) => void) | undefined> = {
  awsElasticBlockStore: checkPartition,
  gcePersistentDisk: checkPartition,
  cinder: checkSecretRef,
  gitRepo: (source) => checkFormat(source.at('directory'), descendingPath),
  hostPath(source) {
    if (!source.at('path').text) return;
    checkFormat(source.at('path'), noBacksteps);
    checkOneOf(source.at('type'), HOST_PATH_TYPES);
  },
  nfs(source) {
    if (!source.at('path').text.startsWith('/')) source.at('path').invalid('must be an absolute path');
  },
  iscsi(source, isPersistent) {
    if (source.at('iqn').text) checkFormat(source.at('iqn'), iscsiName(isPersistent));
    checkBetween(source.at('lun'), 0, 255);
    if (source.at('chapAuthDiscovery').value || source.at('chapAuthSession').value)
      need(source.at('secretRef'));
    checkFormatIfSet(source.at('initiatorName').calledAs(source, 'initiatorname'), iscsiName(isPersistent));
  },
  fc(source) {
    const [targets, ids, lun] = source.fields('targetWWNs', 'wwids', 'lun');
    if (!targets.isSet && !ids.isSet)
      targets.required('must specify either targetWWNs or wwids, but not both');
    if (targets.isSet && ids.isSet)
      targets.invalid('targetWWNs and wwids can not be specified simultaneously');
    if (targets.isSet && !lun.isSet) lun.required('lun is required if targetWWNs is specified');
    if (targets.isSet) checkBetween(lun, 0, 255);
  },
  flocker(source) {
    const [name, uuid] = [source.at('datasetName'), source.at('datasetUUID')];
    if (!name.isSet && !uuid.isSet) source.required('one of datasetName and datasetUUID is required');
    if (name.isSet && uuid.isSet)
      source.invalid('datasetName and datasetUUID can not be specified simultaneously', 'resource');
    if (name.text.includes('/')) name.invalid("must not contain '/'");
  },
  flexVolume(source) {
    for (const key of source.at('options').keys())
      if (/(?:^|\.)(?:kubernetes|k8s)\.io$/i.test(key.split('/')[0] ?? ''))
        source.at('options').key(key).invalid('kubernetes.io and k8s.io namespaces are reserved', key);
  },
  quobyte(source) {
    const [registry, form] = [
      source.at('registry'),
      'must be a host:port pair or multiple pairs separated by commas',
    ];
    if (!need(registry, form)) return;
    if (byteLength(source.at('tenant').text) > 64)
      source.at('tenant').required('must be a UUID and may not exceed a length of 64 characters');
    else if (!registry.text.split(',').every((pair) => HOST_AND_PORT.test(pair))) registry.invalid(form);
  },
  azureDisk(source) {
    const [uri, isManaged] = [source.at('diskURI'), source.at('kind').text === 'Managed'];
    checkOneOf(source.at('cachingMode'), ['None', 'ReadOnly', 'ReadWrite']);
    checkOneOf(source.at('kind'), ['Dedicated', 'Managed', 'Shared']);
    if (uri.text.startsWith(isManaged ? '/subscriptions/' : 'https://')) return;
    uri.unsupported([
      isManaged
        ? '/subscriptions/{sub-id}/resourcegroups/{group-name}/providers/microsoft.compute/disks/{disk-id}'
        : 'https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd',
    ]);
  },
  storageos(source) {
    for (const name of ['volumeName', 'volumeNamespace']) checkFormatIfSet(source.at(name), dnsLabel);
    checkSecretRef(source);
  },
};

/** A source of storage outside the cluster, such as `nfs`. */
export function checkVolumeSource(name: string, source: Field, isPersistent = false): void {
  for (const field of NEEDED[name] ?? []) need(source.at(field));
  CHECKS[name]?.(source, isPersistent);
}
