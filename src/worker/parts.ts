import type { KindModel, MeasuredTable, Part, Parts } from '../engine/internal.ts';
import { LazyParts } from '../report/lazy-parts.ts';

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

/** In the app, each kind is a part too. */
class AppParts extends LazyParts implements Parts {
  kindModel(group: string, kind: string): KindModel | undefined {
    const part = KIND_PARTS.get(comparable(`../engine/kinds/${group}/${kind}.ts`));
    return part && this.get(part);
  }

  measuredTable(group: string): MeasuredTable | undefined {
    const part = TABLE_PARTS.get(`../engine/kinds/${group}/measured.generated.json`);
    return part && this.get(part);
  }
}

export const lazyParts = new AppParts();
