import type { Schema } from '../schema/model.ts';
import { compactJson } from '../text/format.ts';
import { formatAddress, type Path } from '../value/path.ts';
import { goTypeName } from '../value/go-text.ts';
import { describeType, type Json } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import type { GoNames } from './go-names.ts';

/** A value that Go cannot read into its field. */
export class Mismatch extends PatchError {
  /** Kubernetes' words where the value comes from a merge, and not from JSON text. */
  readonly afterMerge: string;

  constructor(path: Path, value: Json, expected: string, upstream: string, afterMerge = upstream) {
    const found =
      typeof value === 'object'
        ? describeType(value)
        : `${describeType(value)}, \`${String(value).slice(0, 60)}\``;
    const quote = expected === 'a string' && typeof value !== 'object' ? ' Put it in quotes.' : '';
    super('type-mismatch', `\`${formatAddress(path)}\` must be ${expected}, and is ${found}.${quote}`, {
      path,
      upstream,
    });
    this.afterMerge = afterMerge;
  }
}

const TYPE_NAMES = {
  object: 'an object',
  array: 'a list',
  string: 'a string',
  integer: 'a whole number within range',
  number: 'a number',
  boolean: 'true or false',
};

export function goKindOf(value: Json): string {
  if (Array.isArray(value)) return 'array';
  if (typeof value === 'bigint') return 'number';
  return typeof value === 'boolean' ? 'bool' : typeof value;
}

function goTypeOf(schema: Schema, text = 'string'): string {
  if (schema.items) return `[]${goTypeOf(schema.items, text)}`;
  if (schema.additionalProperties) return `map[string]${goTypeOf(schema.additionalProperties)}`;
  if (schema.goName) return `${schema.qualifiedName?.split('.')[1] ?? 'v1'}.${schema.goName}`;
  if (schema.format === 'byte') return '[]uint8';
  return schema.type === 'integer' || schema.intOrString
    ? (schema.format ?? 'int32')
    : schema.type === 'boolean'
      ? 'bool'
      : text;
}

/** Kubernetes' words when it converts a merged object to its Go type. */
function conversionFailure(value: Json, schema: Schema, named?: string): string {
  const kind = typeof value !== 'object' ? goTypeName(value) : Array.isArray(value) ? 'slice' : 'map';
  const goType = goTypeOf(schema);
  if (schema.items) return `cannot restore slice from ${kind}`;
  if (schema.additionalProperties) return `cannot restore map from ${kind}`;
  if (schema.properties) return `cannot restore struct from: ${kind}`;
  // Times and the like read themselves from JSON.
  if (schema.intOrString || (schema.type === 'string' && schema.format))
    return `json: cannot unmarshal ${goKindOf(value)} into Go value of type ${goType}`;
  const isConvertible =
    kind === 'int64' ? goType === 'string' : kind === 'float64' && schema.type === 'integer';
  return isConvertible ? `cannot convert ${kind} to ${named ?? goType}` : `unrecognized type: ${goType}`;
}

/** The steps that Go names: no index, and no key of a map. */
function fieldsAlong(path: Path, root: Schema): string[] {
  let schema: Schema | undefined = root;
  return path.flatMap((step) => {
    const field = schema?.properties?.get(String(step));
    schema = field ?? schema?.items ?? schema?.additionalProperties;
    return field ? [String(step)] : [];
  });
}

/** `struct` is the nearest Go struct around the field, and `root` the one at which `path` starts. */
export function wrongType(
  path: Path,
  value: Json,
  { schema, struct, root }: Record<'schema' | 'struct' | 'root', Schema>,
  goNames?: GoNames,
): Mismatch {
  const fields = fieldsAlong(path, root);
  const last = path.findLast((step) => typeof step === 'string') ?? '';
  const named = last === fields.at(-1) ? goNames?.[struct.qualifiedName ?? '']?.[last] : undefined;
  const [found, goType] = [goKindOf(value), goTypeOf(schema, named)];
  const isBadNumber = found === 'number' && goType.startsWith('int');
  return new Mismatch(
    path,
    value,
    schema.type ? TYPE_NAMES[schema.type] : 'a whole number or a string',
    `json: cannot unmarshal ${found}${isBadNumber ? ` ${compactJson(value)}` : ''} into Go struct field ${struct.goName}.${fields.join('.')} of type ${goType}`,
    conversionFailure(value, schema, named),
  );
}
