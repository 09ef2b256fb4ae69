import * as builtInPlugins from '../admission/built-in.ts';
import { BUILT_IN_PLUGINS } from '../admission/parts.ts';
import { CRD_READER, CUSTOM_MODEL, type Parts } from '../cluster/parts.ts';
import { CONTROLLER_MANAGER } from '../controllers/controllers.ts';
import { ControllerManager } from '../controllers/manager.ts';
import * as measured from '../kinds/all-measured.ts';
import * as models from '../kinds/all.ts';
import { CUSTOM_RESOURCE } from '../kinds/custom-resource.ts';
import type { KindModel } from '../kinds/model.ts';
import * as crdReader from '../schema/resource-types.ts';
import { YAML_TREES } from '../text/reading.ts';
import * as yamlTrees from '../text/trees.ts';
import type { MeasuredTable } from '../validation/measured.ts';
import type { Part } from '../value/part.ts';

export const loaded = <T>(part: Part<T>, value: T): readonly [Part<T>, T] => [part, value];

/** What most releases need, and so the command loads at its start. */
export const COMMON_PARTS: (readonly [Part<unknown>, unknown])[] = [
  loaded(YAML_TREES, yamlTrees),
  loaded(CRD_READER, crdReader),
  loaded(CUSTOM_MODEL, CUSTOM_RESOURCE),
  loaded(BUILT_IN_PLUGINS, builtInPlugins),
  loaded(CONTROLLER_MANAGER, ControllerManager),
];

const MODELS: Record<string, KindModel | undefined> = models;
const MEASURED: Record<string, unknown> = measured;

export const ALL_KINDS: Omit<Parts, 'get'> = {
  kindModel: (group, kind) => MODELS[`${group}_${kind}`],
  measuredTable: (group) => MEASURED[group] as MeasuredTable | undefined,
};
