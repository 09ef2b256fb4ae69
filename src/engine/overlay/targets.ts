import { RE2JS } from 're2js';
import { groupOf, type KindName } from '../schema/model.ts';
import type { Json } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { objectAt, valueAt } from '../value/path.ts';
import { isKnownClusterScoped } from './known.ts';
import { parseSelector } from './selector.ts';
import { textOf } from './keyed-items.ts';
import type { Target } from './types.ts';

export interface ResourceId extends KindName {
  name: string;
  /** An absent namespace counts as `default`. A cluster-scoped kind has none, whatever it says. */
  namespace: string;
}

export function idOf(resource: Json): ResourceId {
  const text = (...path: string[]) => textOf(valueAt(resource, path));
  const kind = { apiVersion: text('apiVersion'), kind: text('kind') };
  const namespace = isKnownClusterScoped(kind) ? '' : text('metadata', 'namespace') || 'default';
  return { ...kind, name: text('metadata', 'name'), namespace };
}

export const describeId = ({ apiVersion, kind, namespace, name }: ResourceId): string =>
  `${kind} \`${name}\` of \`${apiVersion}\`${namespace ? ` in \`${namespace}\`` : ''}`;

function anchored(target: Target, field: keyof Target): (text: string) => boolean {
  const pattern = target[field];
  if (!pattern) return () => true;
  try {
    const expression = RE2JS.compile(pattern);
    return (text) => expression.matches(text);
  } catch {
    throw new PatchError(
      'invalid-input',
      `A target's \`${field}\` is a regular expression, and \`${pattern}\` is not one. For any text, write \`.*\`.`,
    );
  }
}

/** Whether a target selects a resource, which also answers to the name and namespace that it first had. */
export function selecting(target: Target): (resource: Json, first: ResourceId) => boolean {
  const [group, version, kind] = [
    anchored(target, 'group'),
    anchored(target, 'version'),
    anchored(target, 'kind'),
  ];
  const [name, namespace] = [anchored(target, 'name'), anchored(target, 'namespace')];
  const [labels, annotations] = [
    parseSelector(target.labelSelector),
    parseSelector(target.annotationSelector),
  ];
  return (resource, first) => {
    const id = idOf(resource);
    return (
      kind(id.kind) &&
      (name(id.name) || name(first.name)) &&
      (namespace(id.namespace) || namespace(first.namespace)) &&
      group(groupOf(id.apiVersion)) &&
      version(id.apiVersion.split('/').at(-1) ?? '') &&
      labels(objectAt(resource, ['metadata', 'labels']) ?? {}) &&
      annotations(objectAt(resource, ['metadata', 'annotations']) ?? {})
    );
  };
}
