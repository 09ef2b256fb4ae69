import { checkSchema } from '../../../crds/definition/schema.ts';
import { follow } from '../../../crds/field-path.ts';
import { Node } from '../../../schema/node.ts';
import { byteLength } from '../../../text/format.ts';
import { checkJoined, need, repeatsIn } from '../../../validation/checks.ts';
import type { Field, Write } from '../../../validation/field.ts';
import { complaints, dns1035Label } from '../../../validation/formats.ts';
import { isObject, jsonEqual } from '../../../value/json.ts';
import { listAt, valueAt } from '../../../value/path.ts';

const COLUMN_TYPES = ['boolean', 'date', 'integer', 'number', 'string'];
const COLUMN_FORMATS = ['byte', 'date', 'date-time', 'double', 'float', 'int32', 'int64', 'password'];
const MOST_SELECTABLE = 8;

export const checkLabelName = (name: Field): boolean => checkJoined(name, dns1035Label);

function checkJsonPath(path: Field, ...tops: string[]): void {
  if (!need(path)) return;
  if (!path.text.startsWith('.')) path.invalid('must be a simple json path starting with .');
  else if (tops.length > 0 && !tops.some((top) => path.text.startsWith(`${top}.`)))
    path.invalid(`should be a json path under ${tops.length > 1 ? 'either ' : ''}${tops.join(' or ')}`);
}

function checkScale(scale: Field): void {
  if (!scale.isSet) return;
  checkJsonPath(scale.at('specReplicasPath'), '.spec');
  checkJsonPath(scale.at('statusReplicasPath'), '.status');
  if (scale.at('labelSelectorPath').text) checkJsonPath(scale.at('labelSelectorPath'), '.spec', '.status');
}

function checkColumn(column: Field): void {
  const [type, format] = [column.at('type'), column.at('format')];
  const oneOf = (options: string[]) => `must be one of ${options.join(',')}`;
  need(column.at('name'));
  if (need(type, oneOf(COLUMN_TYPES)) && !COLUMN_TYPES.includes(type.text)) type.invalid(oneOf(COLUMN_TYPES));
  if (format.isSet && !COLUMN_FORMATS.includes(format.text)) format.invalid(oneOf(COLUMN_FORMATS));
  checkJsonPath(column.at('jsonPath').calledAs(column, 'JSONPath'));
}

function checkSelectable(list: Field, schema: Field): void {
  const node = new Node(isObject(schema.value) ? schema.value : {});
  const found = list.inEach('jsonPath').filter((path) => {
    if (!need(path)) return false;
    const target = path.text.includes('[') ? undefined : follow(path.text, { node, field: schema });
    if (!target) path.invalid(`is an invalid path: ${whyNot(path.text)}`);
    if (target && /^\.metadata(?:\.|$)/.test(path.text)) path.invalid('must not point to fields in metadata');
    if (target && !['string', 'boolean', 'integer'].includes(target.node.keywords.type ?? ''))
      path.invalid(
        'must point to a field of type string, boolean or integer. Enum string fields and strings with formats are allowed.',
      );
    return target !== undefined;
  });
  const repeated = repeatsIn(found);
  for (const path of repeated) path.duplicate();
  const count = found.length - repeated.length;
  if (count > MOST_SELECTABLE) list.raise('Too many', count, `must have at most ${MOST_SELECTABLE} items`);
}

function whyNot(path: string): string {
  if (!/^[.[]/.test(path)) return `expected [ or . but got: ${path.split(/[.[\]]/)[0] || path[0]}`;
  if (path.includes('[')) return 'array notation is not allowed';
  return path.endsWith('.') ? 'unexpected end of JSON path' : 'does not refer to a valid field';
}

function checkDeprecation(version: Field): void {
  const warning = version.at('deprecationWarning');
  if (!warning.isSet) return;
  if (!version.at('deprecated').value) return void warning.invalid('can only be set for deprecated versions');
  const unprintable = warning.text.search(/(?! )[\p{C}\p{Z}]/u);
  const problems = complaints(
    [byteLength(warning.text) > 256, 'must be <= 256 characters long'],
    [warning.text === '', 'must not be an empty string'],
    [
      unprintable >= 0,
      `must only contain printable UTF-8 characters; non-printable character found at index ${byteLength(warning.text.slice(0, unprintable))}`,
    ],
  );
  for (const problem of problems) warning.invalid(problem);
}

export function checkVersions(write: Write): void {
  const spec = write.root.at('spec');
  const list = spec.at('versions');
  const versions = list.items();
  /** What all versions have alike, the server checks once, and names as a field of `spec`. */
  const part = (version: Field, name: string, sharedName = name) =>
    versions.every((other) => jsonEqual(other.at(name).value, version.at(name).value))
      ? version.at(name).calledAs(spec, sharedName)
      : version.at(name);
  const hasStatus = (version: Field) => version.at('subresources', 'status').isSet;
  // A stored schema has passed, or else the server lets it be.
  const checked = listAt(write.old, ['spec', 'versions']).map((old) => [
    valueAt(old, ['schema']),
    valueAt(old, ['subresources', 'status']),
  ]);

  for (const version of versions) {
    checkLabelName(version.at('name'));
    checkDeprecation(version);
    const schema = part(version, 'schema', 'validation').at('openAPIV3Schema');
    const [written, status] = [version.at('schema').value, version.at('subresources', 'status').value];
    if (!schema.isSet) version.at('schema', 'openAPIV3Schema').required();
    else if (!checked.some(([other, its]) => jsonEqual(other, written) && (its !== undefined || !status)))
      checkSchema(schema, hasStatus(version), write);
    checked.push(...(schema.path[1] === 'validation' ? [[written, status]] : []));
    checkScale(part(version, 'subresources').at('scale'));
    part(version, 'additionalPrinterColumns').items().forEach(checkColumn);
    checkSelectable(part(version, 'selectableFields'), schema);
  }
  if (versions[0]?.at('name').text) checkLabelName(versions[0].at('name').calledAs(spec, 'version'));
  if (repeatsIn(versions.map((version) => version.at('name'))).length > 0)
    list.invalid('must contain unique version names');
  if (versions.filter((version) => version.at('storage').value).length !== 1)
    list.invalid('must have exactly one version marked as storage version', list.value ?? null);
}
