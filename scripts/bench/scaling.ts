import { Session, type HeapProfiler } from 'node:inspector/promises';
import type { Case, Strategy } from '../../src/engine/index.ts';
import { editedList, engine, median, variables, withEnv, type Workload } from './workloads.ts';
import { describeDirectives, STRATEGY_NAMES } from '../../src/engine/internal.ts';

const SIZES = [1000, 10_000] as const;
const sameName = (count: number, value: string) =>
  withEnv(variables(count).map((item) => ({ name: 'SAME', value: item.value + value })));

const SHAPES: Record<string, (count: number) => Workload & Partial<Case>> = {
  edited: editedList,
  reversed: (count) => ({
    original: withEnv(variables(count)),
    modified: withEnv(variables(count).reverse()),
  }),
  duplicates: (count) => ({ original: sameName(count, ''), modified: sameName(count, '!') }),
  raced: (count) => ({ ...editedList(count), live: withEnv(variables(2 * count)) }),
};

const session = new Session();
session.connect();

async function allocatedBy(run: () => unknown): Promise<number> {
  const everything = {
    samplingInterval: 262_144,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  };
  await session.post('HeapProfiler.startSampling', everything);
  run();
  const total = ({ selfSize, children }: HeapProfiler.SamplingHeapProfileNode): number =>
    children.reduce((sum, child) => sum + total(child), selfSize);
  return total((await session.post('HeapProfiler.stopSampling')).profile.head);
}

function millisecondsOf(run: () => unknown, rounds: number): number {
  return median(
    Array.from({ length: rounds }, () => {
      const start = performance.now();
      run();
      return performance.now() - start;
    }),
  );
}

async function growth(workFor: (count: number) => () => unknown): Promise<string> {
  const [small, large] = [workFor(SIZES[0]), workFor(SIZES[1])];
  const time = millisecondsOf(large, 3) / millisecondsOf(small, 9);
  return `${time.toFixed(1)} / ${((await allocatedBy(large)) / (await allocatedBy(small))).toFixed(1)}`;
}

function everythingAbout(input: Case) {
  const memo = new engine.Memo();
  const run = engine.runCase(input, memo);
  return run.status === 'ran' && [describeDirectives(run), engine.explainCase(run, memo)];
}

const table: Record<string, Record<string, string>> = {};
for (const [shape, make] of Object.entries(SHAPES)) {
  for (const strategy of Object.keys(STRATEGY_NAMES) as Strategy[]) {
    (table[strategy] ??= {})[shape] = await growth((count) => {
      const input = { ...make(count), strategy };
      return () => everythingAbout(input);
    });
  }
  (table['YAML out and in'] ??= {})[shape] = await growth((count) => {
    const { modified } = make(count);
    return () => engine.parseDocuments(engine.formatDocument(modified, 'yaml'));
  });
}
console.log('Time / allocated memory for ten times the input: patch, server, highlights, findings and fixes');
console.table(table);
