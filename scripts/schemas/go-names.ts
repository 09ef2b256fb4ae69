import { writeFileSync } from 'node:fs';
import { type Json } from '../../src/engine/index.ts';
import { listAt, objectAt, stringAt, valueAt } from '../../src/engine/internal.ts';
import { startCluster } from '../cluster/server.ts';

// OpenAPI calls every named Go string a string. The server gives the name when it refuses a boolean in its place.

const TABLE = new URL('../../src/engine/decode/go-names.generated.json', import.meta.url);
const KIND = 'x-kubernetes-group-version-kind';

const cluster = await startCluster();
const { body: openApi } = await cluster.send('GET', '/openapi/v2');
const names: Record<string, Record<string, string>> = {};
const seen = new Set<string>();

const definitionOf = (node: Json | undefined) => stringAt(node, ['$ref'])?.split('/').at(-1);

/** `refusalOf` sends a value in the place of this struct. */
async function measure(struct: string, refusalOf: (value: Json) => Promise<string>): Promise<void> {
  if (seen.has(struct)) return;
  seen.add(struct);
  const definition = objectAt(openApi, ['definitions', struct]);
  for (const [name, field] of Object.entries(objectAt(definition, ['properties']) ?? {})) {
    if (definition?.[KIND] && ['apiVersion', 'kind'].includes(name)) continue;
    const items = objectAt(field, ['items']);
    const node = items ?? field;
    const send = (value: Json) => refusalOf({ [name]: items ? [value] : value });
    const inner = definitionOf(node);
    if (inner) await measure(inner, send);
    if (stringAt(node, ['type']) !== 'string' || stringAt(node, ['format'])) continue;
    const goName = /of type (\w+\.\w+)$/.exec(await send(true))?.[1];
    if (goName) (names[struct.split('.').slice(-3).join('.')] ??= {})[name] = goName;
  }
}

for (const [path, operations] of Object.entries(objectAt(openApi, ['paths']) ?? {})) {
  if (path.includes('{name}') || stringAt(operations, ['post', KIND, 'kind'])?.endsWith('Review')) continue;
  const url = `${path.replace('{namespace}', 'default')}?dryRun=All`;
  for (const parameter of listAt(operations, ['post', 'parameters'])) {
    const struct = definitionOf(valueAt(parameter, ['schema']));
    if (struct?.startsWith('io.k8s.'))
      await measure(
        struct,
        async (value) => stringAt((await cluster.send('POST', url, value)).body, ['message']) ?? '',
      );
  }
}
cluster.stop();

const lines = Object.entries(names).map(([struct, fields]) => `"${struct}": ${JSON.stringify(fields)}`);
writeFileSync(TABLE, `{\n${lines.sort().join(',\n')}\n}\n`);
