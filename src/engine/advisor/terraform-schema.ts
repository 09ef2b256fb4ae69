import { printParseErrorCode, visit } from 'jsonc-parser';
import { requireReadable } from '../text/parse.ts';
import { formatAddress, objectAt, stringAt, type Path } from '../value/path.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { LIMITS, tooDeep } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';

export interface TerraformResource {
  provider: string;
  name: string;
  block: JsonObject;
  /** Where `block` is in the provider schema. */
  path: Path;
}

export const malformed = (path: Path, problem: string) =>
  new PatchError('invalid-schema', `\`${formatAddress(path)}\` ${problem}.`, { path });

/** The browser's own parser is the fastest by far, but does not always say where it stopped. */
function parseJson(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    let depth = 0;
    const deeper = () => {
      if (++depth > LIMITS.nesting) throw tooDeep();
    };
    const shallower = () => {
      depth--;
    };
    visit(
      text,
      {
        onObjectBegin: deeper,
        onArrayBegin: deeper,
        onObjectEnd: shallower,
        onArrayEnd: shallower,
        onError(error, _offset, length, line, character) {
          const problem = printParseErrorCode(error)
            .replaceAll(/\B[A-Z]/g, ' $&')
            .toLowerCase();
          throw new PatchError('syntax', `This is not valid JSON at column ${character + 1}: ${problem}.`, {
            range: {
              line: line + 1,
              column: character + 1,
              endLine: line + 1,
              endColumn: character + length + 2,
            },
          });
        },
      },
      { disallowComments: true },
    );
    throw new PatchError('syntax', 'This is not valid JSON.');
  }
}

/** The resources in the output of `terraform providers schema -json`. */
export function readProviderSchema(text: string): TerraformResource[] {
  requireReadable(text, { maxBytes: LIMITS.bundleBytes });
  const root = parseJson(text.replace(/^\ufeff/, ' '));
  if (!/^[01]\.\d+/.test(stringAt(root, ['format_version']) ?? ''))
    throw malformed(['format_version'], 'must be from 0.1 up to, and not including, 2.0');
  const resources = Object.keys(objectAt(root, ['provider_schemas']) ?? {}).flatMap((provider) => {
    const holder = ['provider_schemas', provider, 'resource_schemas'];
    return Object.keys(objectAt(root, holder) ?? {}).map((name) => {
      const path = [...holder, name, 'block'];
      const block = objectAt(root, path);
      if (!block) throw malformed(path.slice(0, -1), 'has no `block`');
      return { provider, name, block, path };
    });
  });
  if (resources.length === 0)
    throw malformed(['provider_schemas'], 'has no provider with `resource_schemas`');
  return resources;
}
