import { createRequire } from 'node:module';
import type { Json } from '../../src/engine/index.ts';
import { measure } from '../../src/worker/measure.ts';
import { engine, median, WORKLOADS } from './workloads.ts';
import { stringAt } from '../../src/engine/internal.ts';

const require = createRequire(import.meta.url);
// Its own index has a TypeScript twin, which tsx would load instead.
const jsonPatch: typeof import('fast-json-patch') = {
  ...require('fast-json-patch/commonjs/core.js'),
  ...require('fast-json-patch/commonjs/duplex.js'),
};
const mergePatch: Record<'generate' | 'apply', (a: Json, b: Json) => Json> = require('json-merge-patch');
const { parse, stringify } = JSON;
const ROUNDS = 5;
const ROUND_MS = 150;

/** The compiler takes about a second to settle on the whole server model. */
function warmUp(run: () => unknown): void {
  const end = performance.now() + 1000;
  while (performance.now() < end) run();
}

const table: Record<string, Record<string, number>> = {};
for (const [name, objects] of Object.entries(WORKLOADS)) {
  const [original, modified] = [stringify(objects.original), stringify(objects.modified)];
  const schema =
    engine.builtInSchema(
      stringAt(objects.original, ['apiVersion']) ?? '',
      stringAt(objects.original, ['kind']) ?? '',
    ) ?? {};
  const serverApply = (live: Json | undefined, object: Json) =>
    engine.runTimeline({ live, steps: [{ action: 'apply', manager: 'ci', object }] })[0]?.object;
  const stored = stringify(serverApply(undefined, objects.original));
  const operations: Record<string, () => string> = {};
  const addPair = <Patch>(
    label: string,
    create: (a: never, b: never) => Patch,
    apply: (document: never, patch: never) => unknown,
  ) => {
    operations[`${label} create`] = () =>
      stringify(create(parse(original) as never, parse(modified) as never));
    const patch = stringify(create(parse(original) as never, parse(modified) as never));
    operations[`${label} apply`] = () => stringify(apply(parse(original) as never, parse(patch) as never));
  };
  addPair('JSON Patch', engine.createJsonPatch, engine.applyJsonPatch);
  addPair(
    'fast-json-patch',
    (a, b) => jsonPatch.compare(a, b),
    (document, patch) => jsonPatch.applyPatch(document, patch).newDocument,
  );
  addPair('merge', engine.createMergePatch, engine.applyMergePatch);
  addPair('json-merge-patch', mergePatch.generate, mergePatch.apply);
  addPair(
    'strategic',
    (a, b) => engine.createStrategicPatch(a, b, schema),
    (document, patch) => engine.applyStrategicPatch(document, patch, schema),
  );
  operations['strategic three-way'] = () =>
    stringify(engine.createThreeWayStrategicPatch(parse(original), parse(modified), parse(original), schema));
  operations['server-side apply'] = () => stringify(serverApply(parse(stored), parse(modified)));

  const floor = () => measure(() => stringify([parse(original), parse(modified)][1]), ROUND_MS).median;
  (table['the floor, in µs'] ??= {})[name] = Number(floor().toPrecision(2));
  for (const [operation, run] of Object.entries(operations)) {
    warmUp(run);
    const multiples = Array.from({ length: ROUNDS }, () => measure(run, ROUND_MS).median / floor());
    (table[operation] ??= {})[name] = Number(median(multiples).toFixed(1));
  }
}
console.log('Text in, text out, as multiples of the floor');
console.table(table);
