// What the app's build does to keep the first patch within its budget. None of it changes an answer.
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import table from '../../src/engine/schema/built-in.generated.json' with { type: 'json' };
import { structNamed } from '../../src/engine/schema/structs.ts';
import { ABOUT } from '../../src/engine/senders/catalog.ts';

/** The page needs each sender's label and options, and none of its code. */
export const senderCatalog = (): Plugin => ({
  name: 'sender-catalog',
  apply: 'build',
  load: (id) =>
    id.endsWith('/engine/senders/catalog.ts') ? `export const ABOUT = ${JSON.stringify(ABOUT)};` : undefined,
});

/** The opening example's kind, and the one that the server model reads as it loads. */
const FIRST_STRUCTS = ['core.v1.Node', 'autoscaling.v1.Scale'];

function reachedFrom(roots: string[]): Set<string> {
  const reached = new Set(roots);
  for (const name of reached) {
    for (const field of Object.values(structNamed(name)?.fields ?? {})) {
      const type = (typeof field === 'string' ? field : field[0]).replace(/[^\w.]/g, '');
      if (structNamed(type)) reached.add(type);
    }
  }
  return reached;
}

/** The worker starts with a few structs of the schema table, and fetches the others when it needs one. */
export function structsOnDemand(): Plugin {
  const early = reachedFrom(FIRST_STRUCTS);
  const structs = (isEarly: boolean) =>
    JSON.stringify(
      Object.fromEntries(Object.entries(table.types).filter(([name]) => early.has(name) === isEarly)),
    );
  const modules: Record<string, string | undefined> = {
    'virtual:first-structs': `export const version = "${table.version}", kinds = ${JSON.stringify(table.kinds)}, first = ${structs(true)};`,
    'virtual:other-structs': `export default ${structs(false)};`,
  };
  return {
    name: 'structs-on-demand',
    enforce: 'pre',
    resolveId(source, importer) {
      if (source === './structs.ts' && importer?.includes('/engine/schema/'))
        return resolve('src/worker/structs.ts');
      return modules[source] && source;
    },
    load: (id) => modules[id],
  };
}

/** Few files compress better than many, and take fewer round trips. Each takes in what it imports, the first first. */
export const WORKER_CHUNKS = [
  {
    name: 'first',
    test: /worker\/(?:desk|tasks\/playground)\.ts|kinds\/core\/(?:node\.ts|measured)/,
    priority: 3,
  },
  { name: 'workloads', test: /kinds\/(?:apps|batch)\/|kinds\/core\/(?:pod|replication)/, priority: 2 },
  { name: 'core-kinds', test: /kinds\/core\//, priority: 1 },
  { name: 'other-kinds', test: /kinds\/(?!shared|apiextensions)\w+\// },
];

const YAML_WRITERS = ['stringifyCollection', 'stringifyDocument', 'stringifyPair', 'stringifyString'];
const yamlWriterAt = (name: string) => resolve(`node_modules/yaml/browser/dist/stringify/${name}.js`);

/** The YAML library's reader imports its writers, which only `text/edit.ts` calls. So that module brings them along. */
export const yamlWritersOnDemand = (): Plugin => ({
  name: 'yaml-writers-on-demand',
  load(id) {
    const name = YAML_WRITERS.find((writer) => id === yamlWriterAt(writer));
    return name && `export let ${name}; export const supply = (writer) => { ${name} = writer; };`;
  },
  transform(code, id) {
    if (!id.endsWith('/engine/text/edit.ts')) return undefined;
    const supplies = YAML_WRITERS.map((name) => {
      const [slot, real] = [yamlWriterAt(name), `${yamlWriterAt(name)}?real`].map((path) =>
        JSON.stringify(path),
      );
      return `import { supply as ${name}Slot } from ${slot}; import { ${name} } from ${real}; ${name}Slot(${name});`;
    });
    return { code: `${code}\n${supplies.join('\n')}`, map: null };
  },
});
