import { filling, type Defaults } from '../../decode/fill.ts';
import { checkFormat, leaveUnread, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { objectAt } from '../../value/path.ts';
import { checkAccessModes } from '../../pods/volume-claim.ts';
import { noBacksteps } from '../../pods/paths.ts';
import { checkDriverName, checkVolumeSource } from '../../pods/volume-sources.ts';

/** In the order in which the server looks: the first that is set is checked, and any other is one too many. */
const SOURCES =
  'hostPath gcePersistentDisk awsElasticBlockStore glusterfs flocker nfs rbd quobyte cephfs iscsi cinder fc flexVolume azureFile vsphereVolume photonPersistentDisk portworxVolume azureDisk scaleIO local storageos csi'.split(
    ' ',
  );

const SPELLINGS: Record<string, string | undefined> = { cephfs: 'cephFS' };

export const sourcesOf = (spec: Json | undefined): JsonObject =>
  Object.fromEntries(
    SOURCES.filter((name) => objectAt(spec, [name])).map((name) => [name, objectAt(spec, [name]) ?? null]),
  );

export const VOLUME_DEFAULTS: Defaults = {
  'core.v1.HostPathVolumeSource': filling({ type: '' }),
};

export function checkVolumeSources(spec: Field): void {
  const [first, ...others] = SOURCES.filter((name) => spec.at(name).isSet);
  if (!first) return void spec.required('must specify a volume type');

  checkVolumeSource(
    first,
    spec.at(first).calledAs(spec, first === 'gcePersistentDisk' ? 'persistentDisk' : first),
    true,
  );
  for (const name of others) leaveUnread(spec.at(name));
  if (first === 'csi') checkDriverName(spec.at('csi', 'driver'));
  if (first === 'local' && spec.at('local', 'path').text) checkFormat(spec.at('local', 'path'), noBacksteps);
  // The server does not count a FlexVolume as one too many.
  for (const name of others.filter((other) => other !== 'flexVolume'))
    spec
      .at(name)
      .calledAs(spec, SPELLINGS[name] ?? name)
      .forbidden('may not specify more than 1 volume type', spec.at(first), spec.at(name));
}

export function checkVolumeAccess(spec: Field): void {
  need(spec.at('accessModes'));
  checkAccessModes(spec.at('accessModes'));
}
