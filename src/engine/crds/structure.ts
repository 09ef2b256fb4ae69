import { checkFormat, checkKindName, checkLabels } from '../validation/checks.ts';
import type { Fault } from '../validation/faults.ts';
import type { Field } from '../validation/field.ts';
import { dnsLabel, pathSegment, qualifiedName } from '../validation/formats.ts';
import { canonicalJson, isObject, type Json } from '../value/json.ts';
import { keyFieldsOf, type Instance } from './instance.ts';

/** The items that a `set` or `map` list has twice. A third is not reported again. */
export function repeatsAt({ node, value, field }: Instance): Fault[] {
  const keys = node.listKeys;
  if (!Array.isArray(value) || !(keys ?? node.keywords['x-kubernetes-list-type'] === 'set')) return [];
  const fault = (index: number, type: Fault['type'], shown: Json, detail?: string): Fault => {
    const { path, address } = field.at(index);
    return { path, address, type, value: shown, detail };
  };
  const stray = keys ? value.findIndex((item) => item !== null && !isObject(item)) : -1;
  if (stray >= 0)
    return [
      fault(stray, 'Invalid value', value[stray] ?? null, 'must be an object for an array of list-type map'),
    ];
  const counts = new Map<string, number>();
  return value.flatMap((item, index) => {
    const identity = keys ? keyFieldsOf(item, keys) : item;
    const count = (counts.get(canonicalJson(identity)) ?? 0) + 1;
    counts.set(canonicalJson(identity), count);
    return count === 2 ? [fault(index, 'Duplicate value', identity)] : [];
  });
}

/** An object inside another, under `x-kubernetes-embedded-resource`. */
export function checkEmbedded({ node, value, field }: Instance): void {
  if (node.keywords['x-kubernetes-embedded-resource'] && isObject(value)) checkResource(field);
}

export function checkResource(field: Field): void {
  const [apiVersion, kind, metadata] = field.fields('apiVersion', 'kind', 'metadata');
  for (const name of [apiVersion, kind]) {
    if (!name.isSet) name.required();
    else if (typeof name.value !== 'string') name.invalid('must be a string');
    else if (!name.text) name.invalid('must not be empty');
  }
  if (apiVersion.text.split('/').length > 2)
    apiVersion.invalid(`unexpected GroupVersion string: ${apiVersion.text}`);
  if (kind.text) checkKindName(kind);
  checkFormat(metadata.at('name'), pathSegment);
  if (metadata.at('namespace').text) checkFormat(metadata.at('namespace'), dnsLabel);
  checkLabels(metadata.at('labels'));
  const annotations = metadata.at('annotations');
  for (const key of annotations.keys())
    for (const problem of qualifiedName(key.toLowerCase()))
      annotations.at(key).calledAs(annotations).invalid(problem, key);
}
