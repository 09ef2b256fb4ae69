import type { KindModel, MeasuredTable, Part, Parts } from '../engine/internal.ts';

const KIND_FILES = import.meta.glob<KindModel>(['../engine/kinds/*/*.ts', '!**/shared/**', '!**/*.test.ts'], {
  import: 'model',
});

/** `CSIStorageCapacity` is in `csi-storage-capacity.ts`. */
const comparable = (name: string) => name.replaceAll('-', '').toLowerCase();

const KIND_PARTS = new Map(
  Object.entries(KIND_FILES).map(([file, load]): [string, Part<KindModel>] => [comparable(file), { load }]),
);

const TABLE_FILES = import.meta.glob<MeasuredTable>('../engine/kinds/*/measured.generated.json', {
  import: 'default',
});
const TABLE_PARTS = new Map(Object.entries(TABLE_FILES).map(([file, load]) => [file, { load }]));

class NotFetched extends Error {
  readonly part: Part<unknown>;

  constructor(part: Part<unknown>) {
    super('A part of the engine was asked for outside `LazyParts.run`.');
    this.part = part;
  }
}

/** Fetches each part of the engine when it is first asked for. */
class LazyParts implements Parts {
  readonly #fetched = new Map<Part<unknown>, unknown>();

  get<T>(part: Part<T>): T {
    if (!this.#fetched.has(part)) throw new NotFetched(part);
    return this.#fetched.get(part) as T;
  }

  kindModel(group: string, kind: string): KindModel | undefined {
    const part = KIND_PARTS.get(comparable(`../engine/kinds/${group}/${kind}.ts`));
    return part && this.get(part);
  }

  measuredTable(group: string): MeasuredTable | undefined {
    const part = TABLE_PARTS.get(`../engine/kinds/${group}/measured.generated.json`);
    return part && this.get(part);
  }

  /** The engine is pure, so a run that lacks a part can stop, and start again once it is there. */
  async run<T>(task: () => T): Promise<T> {
    for (;;) {
      try {
        return await task();
      } catch (error) {
        if (!(error instanceof NotFetched)) throw error;
        this.#fetched.set(error.part, await error.part.load());
      }
    }
  }
}

export const lazyParts = new LazyParts();
