import * as all from '../kinds/all.ts';
import { CUSTOM_RESOURCE } from '../kinds/custom-resource.ts';
import type { KindModel } from '../kinds/model.ts';
import type { ResourceType } from '../schema/model.ts';

const MODELS: Record<string, KindModel | undefined> = all;

export function modelOf({ origin, kind, schema }: ResourceType): KindModel {
  if (origin !== 'built-in') return CUSTOM_RESOURCE;
  return MODELS[`${schema.qualifiedName?.split('.')[0]}_${kind}`] ?? {};
}
