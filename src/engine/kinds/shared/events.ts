import { byteLength } from '../../text/format.ts';
import { checkFormat, need } from '../../validation/checks.ts';
import type { Field, Validator, Write } from '../../validation/field.ts';
import { qualifiedName } from '../../validation/formats.ts';

/** What `events.k8s.io` calls the fields that it renamed. The server's messages use the older names for both. */
const NEWER_NAMES: Record<string, string | undefined> = {
  involvedObject: 'regarding',
  message: 'note',
  source: 'deprecatedSource',
  firstTimestamp: 'deprecatedFirstTimestamp',
  lastTimestamp: 'deprecatedLastTimestamp',
  count: 'deprecatedCount',
};

/** A field of an Event of either group, by its older name. */
export const eventField = ({ root, type }: Write, name: string): Field =>
  root.at(type.apiVersion === 'v1' ? name : (NEWER_NAMES[name] ?? name)).calledAs(root, name);

export const validateEvent: Validator = (write) => {
  const field = (name: string) => eventField(write, name);
  const [own, about] = [write.root.at('metadata', 'namespace').text, field('involvedObject').at('namespace')];
  const isTimed = field('eventTime').isSet;
  const homes = about.isSet
    ? [isTimed ? own : about.text]
    : isTimed
      ? ['default', 'kube-system']
      : ['default'];
  if (!homes.includes(own)) about.invalid('does not match event.namespace');
  if (!isTimed) return;
  const reporter = write.root.at(
    write.type.apiVersion === 'v1' ? 'reportingComponent' : 'reportingController',
  );
  for (const needed of [reporter, ...['reportingInstance', 'action', 'reason'].map(field)]) need(needed);
  checkFormat(reporter, qualifiedName);
  for (const [name, most] of Object.entries({
    reportingInstance: 128,
    action: 128,
    reason: 128,
    message: 1024,
  }))
    if (byteLength(field(name).text) > most) field(name).invalid(`can have at most ${most} characters`, '');
};
