import type { Field } from '../../validation/field.ts';
import { remarkIfSet } from './remarks.ts';

const removed = (since: string, gone: string) => `deprecated in v1.${since}, non-functional in v1.${gone}+`;

const DEPRECATED_VOLUMES: Record<string, string | undefined> = {
  photonPersistentDisk: removed('11', '16'),
  gitRepo: 'deprecated in v1.11, and disabled by default in v1.33+',
  scaleIO: removed('16', '22'),
  flocker: removed('22', '25'),
  storageos: removed('22', '25'),
  quobyte: removed('22', '25'),
  glusterfs: removed('25', '26'),
  cephfs: removed('28', '31'),
  rbd: removed('28', '31'),
};

export const deprecatedSources = (volume: Field, sources = volume.keys()): string[] =>
  sources.flatMap((source) => {
    const fate = DEPRECATED_VOLUMES[source];
    const field = volume.at(source).calledAs(volume, source.replace('storageos', 'storageOS'));
    return fate ? remarkIfSet(field, fate) : [];
  });
