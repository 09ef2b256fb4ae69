import type { Fault } from '../../validation/faults.ts';
import type { Field } from '../../validation/field.ts';
import { repeatsIn } from '../../validation/checks.ts';
import { compactJson } from '../../text/format.ts';

export const LIST_TYPE = 'x-kubernetes-list-type';
export const LIST_KEYS = 'x-kubernetes-list-map-keys';
export const MAP_TYPE = 'x-kubernetes-map-type';

/** Adds plain words, and the place to mend, which is not always the one that the server blames. */
const advise = (fault: Fault, place: Field, advice: string) =>
  Object.assign(fault, { address: place.address, advice });
const quoted = ({ value = null }: Field) => `\`${typeof value === 'string' ? value : compactJson(value)}\``;
const missingOrWrong = (field: Field, detail: string) =>
  field.isSet ? field.invalid(detail) : field.required(detail);

function checkMarker(schema: Field, name: string, type: string, options: string[]): void {
  const marker = schema.at(name);
  if (!marker.isSet) return;
  if (!options.includes(marker.text))
    advise(
      marker.unsupported(options),
      marker,
      `\`${name}\` is ${quoted(marker)}, and must be exactly one of \`${options.join('`, `')}\`.`,
    );
  if (schema.at('type').text !== type)
    advise(
      missingOrWrong(schema.at('type'), `must be ${type} if ${name} is specified`),
      marker,
      `\`${name}\` needs \`type: ${type}\`.`,
    );
}

function checkKey(list: Field, key: Field): void {
  const [keys, items] = [list.at(LIST_KEYS), list.at('items')];
  const property = items.at('properties').key(key.text);
  const refuse = (fault: Fault, words: string) =>
    advise(fault, property.isSet ? property : keys, `The key ${quoted(key)} ${words}.`);
  const isAmongKeys = `this property is in ${LIST_KEYS}, so it`;
  if (items.at('type').text === 'object' && !property.isSet)
    refuse(
      keys.invalid('entries must all be names of item properties'),
      'is not a direct property of the items',
    );
  if (items.at('type').text === 'object' && ['array', 'object'].includes(property.at('type').text))
    refuse(
      property.at('type').invalid(`must be a scalar type if parent array's ${LIST_TYPE} is map`, 'object'),
      'must be a scalar',
    );
  if (property.isSet && !property.at('default').isSet && !items.at('required').texts().includes(key.text))
    refuse(
      property.at('default').required(`${isAmongKeys} must have a default or be a required property`),
      'must be required or have a default',
    );
  if (property.at('nullable').value === true)
    refuse(property.at('nullable').forbidden(`${isAmongKeys} cannot be nullable`), 'cannot be nullable');
}

function checkMapList(list: Field): void {
  const [marker, keys, items] = [list.at(LIST_TYPE), list.at(LIST_KEYS), list.at('items')];
  if (keys.items().length === 0)
    advise(
      keys.required(`must not be empty if ${LIST_TYPE} is map`),
      marker,
      `A \`map\` list needs at least one key in \`${LIST_KEYS}\`.`,
    );
  if (items.at('type').text !== 'object') {
    const fault = items.isSet
      ? items.at('type').invalid(`must be object if parent array's ${LIST_TYPE} is map`)
      : items.required(`must have a schema if ${LIST_TYPE} is map`);
    advise(fault, marker, 'The items of a `map` list must have `type: object`. For scalars, use `set`.');
  } else if (repeatsIn(keys.items()).length > 0)
    advise(keys.invalid('must not contain duplicate entries'), keys, 'A key is listed twice.');
  for (const key of keys.items()) checkKey(list, key);
}

function checkSetList(list: Field): void {
  const items = list.at('items');
  const [type, inner] = [items.at('type').text, items.at(LIST_TYPE)];
  const isGranular =
    type === 'object'
      ? items.at(MAP_TYPE).text !== 'atomic'
      : type === 'array' && inner.isSet && inner.text !== 'atomic';
  if (!isGranular) return;
  // The server shows the list type, even where it blames the map type.
  const fault = (type === 'object' ? items.at(MAP_TYPE) : inner).invalid(
    `must be atomic as item of a list with ${LIST_TYPE}=set`,
    inner.value ?? null,
  );
  advise(
    fault,
    list.at(LIST_TYPE),
    'The items of a `set` must be scalars, or atomic. For objects, use `map` with keys.',
  );
}

/** What the server refuses in the merge markers of one node. Each fault has `advice`. */
export function checkMergeMarkers(schema: Field): void {
  checkMarker(schema, LIST_TYPE, 'array', ['atomic', 'set', 'map']);
  checkMarker(schema, MAP_TYPE, 'object', ['atomic', 'granular']);
  const [marker, keys] = schema.fields(LIST_TYPE, LIST_KEYS);
  const nullable = schema.at('items', 'nullable');
  if (keys.items().length > 0 && marker.text !== 'map')
    advise(
      missingOrWrong(marker, `must be map if ${LIST_KEYS} is non-empty`),
      keys,
      `Keys need \`${LIST_TYPE}: map\`.`,
    );
  if (['set', 'map'].includes(marker.text) && nullable.value === true)
    advise(
      nullable.forbidden(`cannot be nullable when ${LIST_TYPE} is ${marker.text}`),
      nullable,
      `The items of a ${quoted(marker)} list cannot be nullable.`,
    );
  if (marker.text === 'map') checkMapList(schema);
  if (marker.text === 'set' && schema.at('type').text === 'array') checkSetList(schema);
}

/** Told from the text, so that a schema can be checked without loading CEL. */
export const mentionsOldSelf = (rule: string): boolean =>
  /(?<![\w.])oldSelf\b/.test(rule.replaceAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, ''));
