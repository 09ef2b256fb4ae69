import { compareText } from '../value/go-text.ts';
import type { JsonObject } from '../value/json.ts';
import { stringAt, valueAt } from '../value/path.ts';
import { withDefault } from './additions.ts';
import type { Plugin } from './plugin.ts';

interface ClassChoice {
  groupKind: string;
  /** The field of `spec` that names a class, and the annotation that did so before it. */
  field: string;
  annotation: string;
  /** The annotations that make a class the default. */
  marks: string[];
}

const annotationOf = (object: JsonObject, key: string) => stringAt(object, ['metadata', 'annotations', key]);
const createdAt = (object: JsonObject) => stringAt(object, ['metadata', 'creationTimestamp']) ?? '';

/** A new object that names no class gets the default one: of several, the newest. */
const defaultClass = ({ groupKind, field, annotation, marks }: ClassChoice): Plugin => ({
  mutate({ object, old, cluster, at }) {
    if (
      !object ||
      old ||
      (valueAt(object, ['spec', field]) ?? annotationOf(object, annotation)) !== undefined
    )
      return undefined;
    const [newest] = cluster
      .list(groupKind)
      .filter((candidate) => marks.some((mark) => annotationOf(candidate, mark) === 'true'))
      .toSorted((a, b) => compareText(createdAt(b), createdAt(a)));
    return withDefault(object, ['spec', field], stringAt(newest, ['metadata', 'name']), at);
  },
});

export const defaultStorageClass = defaultClass({
  groupKind: 'StorageClass.storage.k8s.io',
  field: 'storageClassName',
  annotation: 'volume.beta.kubernetes.io/storage-class',
  marks: ['storageclass.kubernetes.io/is-default-class', 'storageclass.beta.kubernetes.io/is-default-class'],
});

export const defaultIngressClass = defaultClass({
  groupKind: 'IngressClass.networking.k8s.io',
  field: 'ingressClassName',
  annotation: 'kubernetes.io/ingress.class',
  marks: ['ingressclass.kubernetes.io/is-default-class'],
});
