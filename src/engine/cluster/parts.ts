import type { KindModel } from '../kinds/model.ts';
import type { MeasuredTable } from '../validation/measured.ts';
import type { Part, PartSource } from '../value/part.ts';

export interface Parts extends PartSource {
  /** The model of a built-in kind, by the folder of its group in `kinds/`. */
  kindModel(group: string, kind: string): KindModel | undefined;
  measuredTable(group: string): MeasuredTable | undefined;
}

export const CUSTOM_MODEL: Part<KindModel> = {
  load: async () => (await import('../kinds/custom-resource.ts')).CUSTOM_RESOURCE,
};

export const CRD_READER: Part<typeof import('../schema/resource-types.ts')> = {
  load: () => import('../schema/resource-types.ts'),
};
