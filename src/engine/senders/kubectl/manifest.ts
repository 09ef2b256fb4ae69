import { goKindOf, Mismatch } from '../../decode/mismatch.ts';
import type { Target } from '../../server/request.ts';
import { withMetadata } from '../../server/managers/entries.ts';
import { causeOf, Refusal } from '../../server/refusal.ts';
import { describeType, isObject, type Json, type JsonObject } from '../../value/json.ts';
import { objectAt, stringAt } from '../../value/path.ts';

/** The code 0 stands for kubectl giving up with no request sent. */
export const givesUp = (message: string, cause?: Refusal['details']['cause']) =>
  new Refusal(0, `error: ${message}`, { cause });

/** kubectl decodes the metadata for itself. */
function requireTexts(manifest: JsonObject, map: string): void {
  for (const [key, value] of Object.entries(objectAt(manifest, ['metadata', map]) ?? {})) {
    if (typeof value === 'string' || value === null) continue;
    const upstream = `json: cannot unmarshal ${goKindOf(value)} into Go struct field ObjectMeta.metadata.${map} of type string`;
    const mismatch = new Mismatch(['metadata', map, key], value, 'a string', upstream);
    throw givesUp(`unable to decode: ${upstream}`, causeOf(mismatch));
  }
}

/** A manifest as kubectl holds it after reading the file. */
export function readManifest(manifest: Json, { namespace, name, type }: Target): JsonObject {
  if (!isObject(manifest)) throw givesUp(`the manifest is ${describeType(manifest)}, not an object`);
  const missing = ['apiVersion', 'kind']
    .filter((field) => !manifest[field])
    .map((field) => `${field} not set`);
  if (missing.length > 0)
    throw givesUp(`error validating data: ${missing.length > 1 ? `[${missing.join(', ')}]` : missing[0]}`, {
      message: 'A manifest needs an `apiVersion` and a `kind`.',
    });
  const sentName = stringAt(manifest, ['metadata', 'name']);
  const prefix = stringAt(manifest, ['metadata', 'generateName']);
  if (!sentName && prefix)
    throw givesUp(`from ${prefix}: cannot use generate name with apply`, {
      message: 'An apply needs a `metadata.name`. Give it one, or use `kubectl create`.',
      address: ['metadata', 'generateName'],
    });
  if (!sentName)
    throw givesUp('resource name may not be empty', { message: 'The manifest needs a `metadata.name`.' });
  if (sentName !== name || manifest['kind'] !== type.kind) {
    throw givesUp('this is another object', {
      message: `The manifest names another object than ${type.kind} \`${name}\`, which kubectl would leave alone.`,
    });
  }
  if (type.unserved)
    throw new Refusal(
      0,
      `error: resource mapping not found for name: ${JSON.stringify(name)}: no matches for kind "${type.kind}" in version "${type.apiVersion}"`,
      { cause: type.unserved, unserved: true },
    );
  requireTexts(manifest, 'annotations');
  requireTexts(manifest, 'labels');
  return withMetadata(manifest, {
    namespace: namespace ? stringAt(manifest, ['metadata', 'namespace']) || namespace : undefined,
  });
}
