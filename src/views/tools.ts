import type { ComponentType } from 'react';
import type { ToolScene } from '../inputs/tool-scene.ts';
import type { InputsByView, ViewId } from '../state/scene.ts';
import type { ViewProps } from '../ui/stage.ts';
import * as playground from './playground/index.ts';

export interface ViewModule<V extends ViewId> {
  View: ComponentType<ViewProps<InputsByView[V]>>;
  /** The worked example that the view opens on. */
  opening: InputsByView[V];
}

type Loaders<Ids extends ViewId> = { [V in Ids]: () => Promise<ViewModule<V>> };

/** Gives the same promise each time, as React's `use` needs. */
export function viewLoader<Ids extends ViewId>(loaders: Loaders<Ids>) {
  const loading = new Map<Ids, unknown>();
  return <V extends Ids>(view: V) => {
    if (!loading.has(view)) loading.set(view, loaders[view]());
    return loading.get(view) as Promise<ViewModule<V>>;
  };
}

/** The views that a lesson can drive. */
export const TOOLS: Loaders<ToolScene['view']> = {
  playground: () => Promise.resolve(playground),
  timeline: () => import('./timeline/index.ts'),
  webhook: () => import('./webhook/index.ts'),
  schema: () => import('./schema/index.ts'),
};

export const loadTool = viewLoader<ToolScene['view']>(TOOLS);
