import { checkUnchanged, leaveUnread, need } from '../../validation/checks.ts';
import type { Field, Validator } from '../../validation/field.ts';
import { STATUS_ONLY_METADATA, type KindModel } from '../model.ts';
import { withoutGated } from '../shared/gates.ts';
import { checkDriverName } from '../../pods/volume-sources.ts';
import { checkVolumeAccess, checkVolumeSources, VOLUME_DEFAULTS } from '../shared/volume-spec.ts';

function checkInlineVolume(spec: Field): void {
  const barred = 'may not be specified in the context of inline volumes';
  for (const name of ['claimRef', 'capacity', 'nodeAffinity', 'storageClassName'])
    if (spec.at(name).isSet) spec.at(name).forbidden(barred);
  need(spec.at('csi'), 'has to be specified in the context of inline volumes');
  for (const [name, only] of Object.entries({
    persistentVolumeReclaimPolicy: 'Retain',
    volumeMode: 'Filesystem',
  })) {
    const field = spec.at(name);
    const detail =
      name === 'volumeMode' ? `may not specify volumeMode other than ${only}` : `may only be ${only}`;
    if (field.isSet && field.text !== only) field.forbidden(`${detail} in the context of inline volumes`);
  }
  checkVolumeAccess(spec);
  checkVolumeSources(spec);
}

const validate: Validator = ({ root, old }) => {
  const source = root.at('spec', 'source');
  const [name, inline] = [source.at('persistentVolumeName'), source.at('inlineVolumeSpec')];
  const exactlyOne = 'must specify exactly one of inlineVolumeSpec and persistentVolumeName';
  need(root.at('spec', 'attacher'));
  if (name.isSet && inline.isSet) leaveUnread(source);
  if (name.isSet && inline.isSet) source.forbidden(exactlyOne, name, inline);
  else if (name.isSet) need(name, 'must specify non empty persistentVolumeName');
  else if (inline.isSet) checkInlineVolume(inline);
  else source.required(exactlyOne);

  checkUnchanged(root.at('spec'));
  if (old) return leaveUnread(name);
  checkDriverName(root.at('spec', 'attacher'));
};

export const model: KindModel = {
  defaults: VOLUME_DEFAULTS,
  validate,
  validateStatus: validate,
  prepareStatus: (attachment, old) => withoutGated(attachment, old, ['status.*.errorCode']),
  statusIgnores: STATUS_ONLY_METADATA,
  updateNeedsVersion: true,
  rechecksName: true,
};
