import { planRelease } from '../index.ts';
import { configMap } from './objects.ts';

/** A ConfigMap in `shop`. */
export const menu = (name, metadata = {}, data = { soup: 'leek' }) =>
  configMap(data, { name, namespace: 'shop', ...metadata });

export const annotated = (object, annotations) => ({
  ...object,
  metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, ...annotations } },
});

/** What a sender leaves in an empty cluster. */
export const deployedBy = (sender, modified, options) =>
  planRelease({ sender, options, modified, live: [] }).objects.flatMap(({ after }) => after ?? []);

/** Each object's name, change and status, in the order of sending. */
export const fatesOf = ({ objects }) =>
  objects.map(({ name, change, status }) => [name, change, status].filter(Boolean).join(' '));
