import { byteLength } from '../text/format.ts';
import { need, needFormat } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { dnsLabel, dnsSubdomain } from '../validation/formats.ts';
import { checkTemplateMetadata } from '../validation/metadata.ts';
import { checkClaimSpec } from './volume-claim.ts';
import { checkDriverName, checkVolumeSource } from './volume-sources.ts';
import { FILE_VOLUMES } from './file-volumes.ts';
import { chosenOf } from './unions.ts';

/** In the order in which the server looks at them. */
const SOURCES =
  'emptyDir hostPath gitRepo gcePersistentDisk awsElasticBlockStore secret nfs iscsi glusterfs flocker persistentVolumeClaim rbd cinder cephfs quobyte downwardAPI fc flexVolume configMap azureFile vsphereVolume photonPersistentDisk portworxVolume azureDisk storageos projected scaleIO csi ephemeral image'.split(
    ' ',
  );

function checkClaimTemplate(template: Field): void {
  if (!need(template)) return;
  checkTemplateMetadata(template.at('metadata'));
  checkClaimSpec(template.at('spec'));
}

const CHECKS: Record<string, ((source: Field) => void) | undefined> = {
  ...FILE_VOLUMES,
  ephemeral: (source) => checkClaimTemplate(source.at('volumeClaimTemplate')),
  emptyDir(source) {
    if (source.at('sizeLimit').text.startsWith('-'))
      source.at('sizeLimit').forbidden('SizeLimit field must be a valid resource quantity');
  },
  csi(source) {
    const secret = source.at('nodePublishSecretRef');
    checkDriverName(source.at('driver'));
    if (secret.isSet)
      needFormat(secret.at('name').calledAs(secret.at('name').text ? source : secret, 'name'), dnsSubdomain);
  },
};

function checkVolume(volume: Field): void {
  const name = chosenOf(volume, SOURCES, 'volume');
  if (name) {
    const source = volume.at(name).calledAs(volume, name === 'gcePersistentDisk' ? 'persistentDisk' : name);
    CHECKS[name]?.(source);
    checkVolumeSource(name, source);
  }
  const iscsi = volume.at('iscsi');
  if (
    name === 'iscsi' &&
    iscsi.at('initiatorName').isSet &&
    byteLength(`${volume.at('name').text}:${iscsi.at('targetPortal').text}`) > 64
  )
    volume
      .at('name')
      .invalid(
        'Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters if iscsi.initiatorName is specified.',
      );
  needFormat(volume.at('name'), dnsLabel);
}

/** Returns the volumes that are valid, by name: a mount of any other is "not found". */
export function checkVolumes(volumes: Field[]): Map<string, Field> {
  const valid = new Map<string, Field>();
  for (const volume of volumes) {
    const [name, { faults }] = [volume.at('name'), volume.review];
    const before = faults.length;
    checkVolume(volume);
    if (valid.has(name.text)) name.duplicate();
    if (faults.length === before) valid.set(name.text, volume);
  }
  return valid;
}
