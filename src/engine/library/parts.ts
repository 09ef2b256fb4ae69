import { CUSTOM_MODEL, type Parts } from '../cluster/parts.ts';
import { cel } from '../custom/cel/index.ts';
import { CEL, RE2 } from '../custom/engines.ts';
import { re2 } from '../custom/re2.ts';
import * as models from '../kinds/all.ts';
import { CUSTOM_RESOURCE } from '../kinds/custom-resource.ts';
import type { KindModel } from '../kinds/model.ts';
import type { Part } from '../value/part.ts';

const loaded = <T>(part: Part<T>, value: T) => [part, value] as const;

const PARTS = new Map<Part<unknown>, unknown>([
  loaded(CUSTOM_MODEL, CUSTOM_RESOURCE),
  loaded(CEL, cel),
  loaded(RE2, re2),
]);
const MODELS: Record<string, KindModel | undefined> = models;

/** Every part at hand, which keeps the library synchronous. */
export const ALL_PARTS: Parts = {
  kindModel: (group, kind) => MODELS[`${group}_${kind}`],
  get<T>(part: Part<T>) {
    if (!PARTS.has(part)) throw new Error('A part is missing from the list in library/parts.ts.');
    return PARTS.get(part) as T;
  },
};
