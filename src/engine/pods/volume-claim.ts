import { fillAt, filling, type Defaults } from '../decode/fill.ts';
import { amountOf } from '../decode/quantity.ts';
import { checkFormat, checkOneOf, need } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { dnsLabel, dnsSubdomain } from '../validation/formats.ts';
import { checkLabelSelector } from '../validation/selectors.ts';

const ACCESS_MODES = ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod'];

export function checkAccessModes(modes: Field): void {
  for (const mode of modes.items()) checkOneOf(mode.calledAs(modes), ACCESS_MODES);
  const known = new Set(modes.texts().filter((mode) => ACCESS_MODES.includes(mode)));
  if (known.has('ReadWriteOncePod') && known.size > 1)
    modes.forbidden('may not use ReadWriteOncePod with other access modes');
}

function checkDataSource(source: Field): void {
  if (!source.isSet) return;
  const [group, kind] = [source.at('apiGroup'), source.at('kind')];
  need(source.at('name'));
  need(kind);
  if (group.text && group.old === undefined) checkFormat(group, dnsSubdomain);
  if (!group.text && kind.text !== 'PersistentVolumeClaim')
    source.invalid("must be 'PersistentVolumeClaim' when referencing the default apiGroup", kind.text);
  if (source.at('namespace').text) checkFormat(source.at('namespace'), dnsLabel);
}

function checkDataSources(spec: Field): void {
  const [source, reference] = [spec.at('dataSource'), spec.at('dataSourceRef')];
  checkDataSource(source);
  checkDataSource(reference);
  if (!source.isSet || !reference.isSet) return;
  // The server means to show the path here, and shows an empty struct.
  if (reference.at('namespace').text)
    source.calledAs(spec).invalid('may not be specified when dataSourceRef.namespace is specified', {});
  else if (['apiGroup', 'kind', 'name'].some((name) => source.at(name).value !== reference.at(name).value))
    source.calledAs(spec).invalid('must match dataSourceRef', {});
}

/** The spec of a PersistentVolumeClaim, or of a template for one. */
export function checkClaimSpec(spec: Field): void {
  const storage = spec.at('resources', 'requests', 'storage').calledAs(spec, 'resources', '[storage]');
  need(spec.at('accessModes'), 'at least 1 access mode is required');
  checkLabelSelector(spec.at('selector'));
  checkAccessModes(spec.at('accessModes'));
  if (need(storage) && amountOf(storage.value) <= 0n) storage.invalid('must be greater than zero');
  for (const name of ['storageClassName', 'volumeAttributesClassName'])
    if (spec.at(name).text) checkFormat(spec.at(name), dnsSubdomain);
  checkOneOf(spec.at('volumeMode'), ['Block', 'Filesystem']);
  checkDataSources(spec);
}

export const CLAIM_DEFAULTS: Defaults = {
  'core.v1.PersistentVolumeClaimSpec': filling({ volumeMode: 'Filesystem' }),
  'core.v1.PersistentVolumeClaim': (claim, at) => fillAt(claim, ['status'], { phase: 'Pending' }, at),
};
